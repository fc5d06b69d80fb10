"""Runs each page in examples/ as an embedder would, with the real judge."""

import shutil
import subprocess
import sys
import tarfile

import pytest
from playwright.sync_api import expect

from scripts.build.paths import NODE_MODULES, ROOT
from tests.support.static_host import static_host
from tests.support.widget import Widget

EXAMPLES = ROOT / "examples"
EXAMPLE_HOST = "http://127.0.0.1:8000/embed"


@pytest.fixture
def widget(page):
    return Widget(page)


def example(name, embed_url):
    return (EXAMPLES / name).read_text(encoding="utf-8").replace(EXAMPLE_HOST, embed_url)


def write_first_letter(widget):
    widget.events("ready", 1)
    widget.write("ب")
    assert widget.hand_in()["correct"]


def finish(widget):
    write_first_letter(widget)
    for _ in range(2):
        widget.skip()
    expect(widget.page.locator("output")).to_have_text("1 of 3")


def run(tool, *arguments, cwd):
    program = shutil.which(tool, path=NODE_MODULES / ".bin") or shutil.which(tool)
    done = subprocess.run([program, *arguments], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_script_tag_from_another_origin(widget, page, open_html, embed_url):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    open_html(example("script-tag.html", embed_url))
    finish(widget)
    assert [url for url in requests if "hand" in url or "mediapipe" in url or "words" in url] == []


def test_the_documented_content_security_policy_is_enough(widget, page, open_html, embed_url):
    origin = embed_url.removesuffix("/embed")
    policy = (
        f"default-src 'none'; script-src {origin} 'wasm-unsafe-eval'; worker-src {origin} blob:"
    )
    policy += "".join(f"; {kind}-src {origin}" for kind in ("connect", "font", "media"))
    page.add_init_script("""window.refused = [];
      addEventListener("securitypolicyviolation", (event) => refused.push(event.blockedURI));""")
    open_html(
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        f'<script type="module" src="{embed_url}/mashq.js"></script>'
        '<mashq-exercise items="ب ت" mode="trace"></mashq-exercise>'
    )
    write_first_letter(widget)
    assert [url for url in page.evaluate("() => refused") if "favicon" not in url] == []


def test_an_iframe_which_tells_its_parent(widget, page, open_html, embed_url):
    page.add_init_script("addEventListener('message', ({ data }) => { window[data.type] = data })")
    open_html(example("iframe.html", embed_url))
    widget.frame = page.frames[1]
    write_first_letter(widget)
    page.wait_for_function("window['mashq-result']?.detail.correct")


def test_an_iframe_address_cannot_name_a_model(widget, page, embed_url):
    page.goto(f"{embed_url}/frame.html?items=ب&amp;lang=ar&model=elsewhere")
    widget.events("ready", 1)
    expect(widget.element).to_have_attribute("lang", "ar")
    assert widget.element.get_attribute("model") is None


def test_an_exported_folder_on_a_static_host(widget, page, tmp_path):
    subprocess.run([sys.executable, "-m", "mashq", "export", tmp_path / "mashq"], check=True)
    shutil.copy(EXAMPLES / "exported.html", tmp_path / "index.html")
    with static_host(tmp_path) as address:
        page.goto(address)
        write_first_letter(widget)


def test_the_packed_npm_package_in_a_vite_project(widget, page, tmp_path):
    # `npm pack` would rebuild the bundles under the other tests, so only its types are made here.
    run("tsc", "-p", "widget/tsconfig.types.json", cwd=ROOT)
    run("npm", "pack", "--ignore-scripts", "--pack-destination", tmp_path, cwd=ROOT)
    project = shutil.copytree(EXAMPLES / "vite", tmp_path / "project")
    with tarfile.open(next(tmp_path.glob("*.tgz"))) as package:
        package.extractall(project / "node_modules", filter="data")
    (project / "node_modules/package").rename(project / "node_modules/mashq")
    (project / "node_modules/lit").symlink_to(NODE_MODULES / "lit")

    run("tsc", cwd=project)
    run("vite", "build", cwd=project)
    [script] = (project / "dist/assets").glob("index-*.js")
    assert "data:audio" not in script.read_text(encoding="utf-8")
    with static_host(project / "dist") as address:
        page.goto(address)
        finish(widget)
        with page.expect_response("**/*.mp3") as clip:
            widget.button("Read aloud").click()
        assert clip.value.ok


def test_a_joined_word_loads_the_word_model_and_passes(page, open_html, embed_url):
    widget = Widget(page)
    open_html(
        f'<script type="module" src="{embed_url}/mashq.js"></script>'
        '<mashq-exercise items="قلم" words="joined"></mashq-exercise>'
    )
    widget.events("ready", 1)
    widget.write("قلم")
    assert widget.hand_in().items() >= {"text": "قلم", "correct": True}.items()
