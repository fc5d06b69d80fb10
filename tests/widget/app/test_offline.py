"""Offline means that the host is stopped: a browser's own switch does not reach every worker."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from mashq.files import EMBED
from scripts.build.offline import files_of_app, write_offline_list
from tests.support.camera import BEH, camera_page, film
from tests.support.shared import needs_shared
from tests.support.static_host import static_host
from tests.support.widget import Widget

KEPT = """async () => {
  const [name] = await caches.keys();
  return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
}"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => { worker.onstatechange = changed; });
  }
  return worker.state;
}"""


@pytest.fixture
def site(tmp_path):
    """A copy of the built folder that a test may change. A few hundred clips fewer spare time."""
    folder = tmp_path / "site"
    shutil.copytree(EMBED, folder, ignore=shutil.ignore_patterns("*.br", "*.gz", "ar-*", "item-*"))
    write_offline_list(folder)
    return folder


def visit(page, address):
    page.goto(address)
    is_kept = "() => navigator.serviceWorker.controller?.state === 'activated'"
    page.wait_for_function(is_kept, timeout=120_000)


def await_everything(page):
    page.evaluate("location.hash = '#/grown-ups'")
    expect(page.get_by_text("Everything works offline")).to_be_visible(timeout=120_000)


def cut_off(page):
    """Leaves the browser nothing but what the app has kept."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def publish(site, name, addition):
    with (site / name).open("a", encoding="utf-8") as file:
        file.write(addition)
    write_offline_list(site)
    # The host tells files apart by whole seconds.
    for changed in (site / name, site / "service-worker.js"):
        later = changed.stat().st_mtime + 10
        os.utime(changed, (later, later))


def test_the_list_has_what_the_app_loads_and_not_the_teachers_pages():
    names = files_of_app(EMBED)
    needed = {"judge-worker.js", "hand-worker.js", "models/characters/weights.bin", "naskh.woff2"}
    assert needed | {"icons/icon-512.png"} <= set(names)
    assert {name for name in names if name.startswith("page-")} == {"page-app.js", "page-app.css"}


def test_one_visit_is_enough_to_write_offline_and_spares_the_camera_files(page, site):
    widget = Widget(page)
    with static_host(site) as address:
        visit(page, address)
        assert not [path for path in page.evaluate(KEPT) if "mediapipe" in path]
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert manifest["errors"] == []
    cut_off(page)
    page.goto(f"{address}/?from=home-screen#/lesson/families-jeem/copy")
    widget.write("ج")
    assert widget.hand_in()["correct"]
    page.goto(f"{address}/?from=home-screen#/lesson/joining-two/copy")
    expect(widget.part("prompt")).to_contain_text("+")
    expect(widget.part("picture")).to_have_js_property("naturalHeight", 150)
    widget.write("يد")
    assert widget.hand_in()["correct"]


@needs_shared
def test_after_a_first_verdict_the_camera_works_offline(playwright, site, tmp_path):
    with camera_page(playwright, film(tmp_path, [BEH])) as page:
        widget = Widget(page)
        with static_host(site) as address:
            visit(page, f"{address}/#/board/letters")
            widget.write("ج")
            widget.hand_in()
            await_everything(page)
        cut_off(page)
        page.goto(f"{address}/index.html#/board/letters")
        widget.button("Write in the air").click()
        page.set_default_timeout(120_000)
        assert widget.events("result", 1)[0]["ink"]["strokes"]
        assert widget.events("error") == []


def test_a_new_build_shows_at_once_and_replaces_the_kept_one(page, site):
    with static_host(site) as address:
        visit(page, f"{address}/#/grown-ups")
        page.get_by_role("button", name="Download for offline use").click()
        await_everything(page)
        kept = sorted(page.evaluate(KEPT))

        publish(site, "hand-worker.js", "// second")
        publish(site, "page-app.js", "window.build = 2;")
        page.reload()
        assert page.evaluate("window.build") == 2
        assert page.evaluate(UPDATE) == "activated"
        assert sorted(page.evaluate(KEPT)) == kept
    cut_off(page)
    page.reload()
    assert page.evaluate("window.build") == 2
    assert page.evaluate("fetch('hand-worker.js').then((file) => file.text())").endswith("second")


def test_a_half_uploaded_build_leaves_the_kept_one_whole(page, site):
    with static_host(site) as address:
        visit(page, address)
        publish(site, "page-app.js", "window.build = 2;")
        (site / "page-app.js").write_text("window.bui", encoding="utf-8")
        assert page.evaluate(UPDATE) == "redundant"
    cut_off(page)
    page.reload()
    expect(page.get_by_role("link", name="Let's write!")).to_be_visible()


def test_other_pages_of_the_host_are_left_to_the_network(page, site):
    (site / "pupil.html").write_text("A pupil's own page", encoding="utf-8")
    with static_host(site) as address:
        visit(page, address)
        assert not page.goto(f"{address}/pupil.html").from_service_worker


def test_a_host_that_has_lost_its_files_gets_the_kept_ones_in_any_range(page, site):
    ranged = """async () => {
      const part = await fetch("index.html", { headers: { range: "bytes=2-8" } });
      return [part.status, await part.text()];
    }"""
    with static_host(site) as address:
        visit(page, address)
        (site / "page-app.js").unlink()
        page.reload()
        expect(page.get_by_role("link", name="Let's write!")).to_be_visible()
    assert page.evaluate(ranged) == [206, "doctype"]


def test_the_first_releases_download_is_renewed_and_its_copy_dropped(page, site):
    keep_as_it_did = """async () => {
      const cache = await caches.open(`mashq ${location.origin}/`);
      await cache.put("hand-worker.js?sha256-first", new Response("first"));
    }"""
    with static_host(site) as address:
        page.goto(f"{address}/frame.html")
        page.evaluate(keep_as_it_did)
        visit(page, address)
        assert sorted(page.evaluate(KEPT)) == [f"/{name}" for name in files_of_app(site)]
