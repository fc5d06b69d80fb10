import json

import pytest
from click.testing import CliRunner

from mashq import InputError
from mashq.export import RECORD, export

FIRST_BUILD = {
    "index.html": "the app",
    "index.html.gz": "the app, compressed",
    "mashq.js": "first",
    "service-worker.js": "worker",
    "icons/icon.svg": "icon",
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def read(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def run(*arguments):
    return CliRunner().invoke(export, list(map(str, arguments)), catch_exceptions=False).output


@pytest.fixture
def build(tmp_path, monkeypatch):
    write(tmp_path / "build", FIRST_BUILD)
    monkeypatch.setattr("mashq.export.EMBED", tmp_path / "build")
    return tmp_path / "build"


@pytest.fixture
def site(tmp_path, build):
    run(tmp_path / "site")
    return tmp_path / "site"


def test_a_later_export_replaces_the_earlier_one(build, site):
    write(build, {"index.html": "the new app", "mashq.js": "second"})
    run(site)
    assert read(site) == read(build)


def test_a_home_page_put_in_the_folder_outlasts_every_export(build, site):
    write(site, {"index.html": "mine"})
    write(build, {"mashq.js": "second"})
    for _ in range(2):
        assert "index.html is yours" in run(site)
        files = read(site)
        assert (files["index.html"], files["mashq.js"]) == ("mine", "second")
        assert "index.html.gz" not in files


def test_any_other_changed_file_stops_the_export_before_it_writes(build, site):
    write(site, {"icons/icon.svg": "mine"})
    write(build, {"mashq.js": "second"})
    with pytest.raises(InputError, match=r"icon\.svg would be overwritten"):
        run(site)
    assert read(site) == FIRST_BUILD | {"icons/icon.svg": "mine"}


@pytest.mark.parametrize("beside", [{}, {"mashq.js": "copied here"}])
def test_another_sites_folder_is_refused(tmp_path, build, beside):
    write(tmp_path / "other", {"index.html": "mine", **beside})
    with pytest.raises(InputError, match="would be overwritten"):
        run(tmp_path / "other")
    assert read(tmp_path / "other") == {"index.html": "mine", **beside}


@pytest.mark.parametrize(("page", "after"), [("the app", "the new app"), ("mine", "mine")])
def test_the_first_releases_export_is_upgraded(build, site, page, after):
    digest = json.loads((site / RECORD).read_text())["index.html"]
    (site / RECORD).unlink()
    worker = f'self.OFFLINE_FILES={{"index.html":{{"integrity":"{digest}","extra":false}}}};'
    write(site, {"service-worker.js": worker, "index.html": page})
    write(build, {"index.html": "the new app", "mashq.js": "second"})
    run(site)
    assert (read(site)["index.html"], read(site)["mashq.js"]) == (after, "second")
