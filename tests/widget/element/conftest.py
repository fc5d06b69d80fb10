import pytest

from tests.support.widget import SCRIPTED_JUDGE, Widget


@pytest.fixture
def embed(page, open_html, embed_url):
    """Opens an exercise on another origin than its script's, and waits until it takes input."""
    crashes = []
    page.on("pageerror", crashes.append)

    def open_exercise(attributes, before="", until="ready"):
        widget = Widget(page)
        open_html(
            f"<main><h1 hidden>Course</h1><mashq-exercise {attributes}></mashq-exercise>{before}"
            f'</main><script type="module" src="{embed_url}/mashq.js"></script>'
        )
        if until:
            widget.events(until, 1)
        return widget

    yield open_exercise
    assert crashes == []


@pytest.fixture
def scripted(page, embed):
    """The same, with a judge that the test scripts and a clock that only the test moves."""
    page.add_init_script(SCRIPTED_JUDGE)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    return embed
