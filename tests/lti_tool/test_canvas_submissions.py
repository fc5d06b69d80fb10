"""SpeedGrader launches a submission's address with no link, exercise or line item behind it."""

import re

import pytest

from mashq_lti.storage.tables import Activity
from tests.support.school import Visitor, start_of


@pytest.fixture
def submitted(canvas):
    def submit(link):
        canvas.launch(link=link).finish("ب", "ت")
        canvas.deliver()
        return canvas.lms.gradebook[link, "p1"].review_url

    return submit


def opened(canvas, page):
    """The activity's title, and whether the page is at the pupil."""
    teacher = Visitor(canvas, page)
    at_pupil = start_of(page)["review"] == {"pupil": teacher.pupils()["p1"]["id"]}
    return teacher.get("/teacher/class").json["title"], at_pupil


def test_a_submission_opens_its_pupil_in_its_activity(canvas, submitted):
    first, _ = submitted("link-1"), submitted("link-2")
    page = canvas.send(canvas.lms.submission_claims(first))
    assert opened(canvas, page) == ("Title of link-1", True)
    assert len(canvas.rows(Activity)) == 2


def test_an_address_that_names_no_activity_opens_the_only_one_or_offers_them(canvas, submitted):
    claims = canvas.lms.submission_claims(f"{canvas.url}/lti/launch?pupil=p1")
    assert canvas.send(claims).status_code == 404
    submitted("link-1")
    assert opened(canvas, canvas.send(claims)) == ("Title of link-1", True)
    submitted("link-2")
    choices = re.findall(r'name="session" value="([^"]+)"', canvas.send(claims).text)
    client = canvas.app.test_client()
    pages = [client.post("/teacher", data={"session": each, "pupil": "p1"}) for each in choices]
    assert [opened(canvas, page) for page in pages] == [
        ("Title of link-2", True),
        ("Title of link-1", True),
    ]


def test_a_pupil_who_opens_a_submission_gets_no_session(canvas, submitted):
    page = canvas.send(canvas.lms.submission_claims(submitted("link-1"), "p1", "pupil"))
    assert ("handed in" in page.text, "data-session" in page.text) == (True, False)
