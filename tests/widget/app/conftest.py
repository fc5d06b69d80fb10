import pytest

from tests.support.practice_app import PracticeApp


@pytest.fixture
def open_app(browser, embed_url):
    """Opens a screen with a scripted judge: on a new device, or in a new tab `beside` an app."""
    contexts = []

    def open_screen(route="", script="", beside=None, **options):
        if beside is None:
            usual = {"service_workers": "block", "reduced_motion": "reduce"}
            contexts.append(browser.new_context(**usual, **options))
        context = beside.page.context if beside else contexts[-1]
        return PracticeApp(context.new_page(), f"{embed_url}/#/{route}", script)

    yield open_screen
    for context in contexts:
        context.close()
