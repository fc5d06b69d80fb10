import pytest
from playwright.sync_api import expect, sync_playwright

from mashq.files import STATIC
from tests.support.browser import launch_chromium
from tests.support.static_host import static_host

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as instance:
        yield instance


@pytest.fixture(scope="session")
def browser(playwright):
    with launch_chromium(playwright) as instance:
        yield instance


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture(scope="session")
def embed_url():
    """The built embed folder, on an origin of its own."""
    with static_host(STATIC) as address:
        yield f"{address}/embed"


@pytest.fixture
def open_html(page, tmp_path):
    """Opens some HTML as an embedder's page, on another origin than `embed_url`."""
    with static_host(tmp_path) as address:

        def open_page(body, target=page):
            head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Embedder</title>'
            head += '<meta name="viewport" content="width=device-width, initial-scale=1">'
            (tmp_path / "index.html").write_text(head + body, encoding="utf-8")
            target.goto(address)
            return target

        yield open_page
