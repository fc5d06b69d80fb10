"""Takes the pictures of the teacher's guide, of a simulated class.

After a build: `python -m scripts.guide_pictures && python -m scripts.build guide`.
"""

import io
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Page, sync_playwright
from sqlalchemy import func, update

from mashq_lti.storage.tables import Activity, Course, Member
from scripts.build.paths import ROOT
from tests.support.browser import launch_chromium
from tests.support.classroom import simulate_term
from tests.support.school import School

FOLDER = ROOT / "docs/teachers"
LISTS = ["ا ب ت ث ج ح خ", "د ذ ر ز س ش", "ص ض ط ظ ع غ", "ب ت ث ج ح خ ن ي"]
# What the simulated course, its activity and its pupils are called.
NAMES = {"en": ("Arabic 1", "Week 12", "Pupil"), "ar": ("العربية ١", "الأسبوع ١٢", "تلميذ")}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for language in NAMES:
            with tempfile.TemporaryDirectory() as data, School(Path(data)) as school:
                page = browser.new_page(
                    viewport={"width": 960, "height": 600}, reduced_motion="reduce"
                )
                _take_pictures(page, school, language)


def _take_pictures(page: Page, school: Any, language: str) -> None:
    def keep(name: str, shown: str, picture: bytes | None = None) -> None:
        page.locator(shown).first.wait_for()
        page.evaluate("document.fonts.ready")
        image = Image.open(io.BytesIO(picture or page.screenshot()))
        image.save(FOLDER / f"{name}-{language}.webp", quality=70, method=6)

    def launch(**options: Any) -> None:
        page.goto(school.lms.page_url("t1", "teacher", frame=False, locale=language, **options))

    launch(message="LtiDeepLinkingRequest")
    page.locator(".keys button").nth(1).click()
    keep("editor", "[part~=board]")

    simulate_term(school, 5, 160, LISTS).post("/teacher/roster")
    launch(custom={"items": LISTS[-1]})
    page.locator("tbody .name").first.wait_for()
    course, activity, pupil = NAMES[language]
    with school.tool.database.write() as db:
        db.execute(update(Course).values(title=course))
        db.execute(update(Activity).values(title=activity))
        db.execute(update(Member).values(name=func.replace(Member.name, "Pupil", pupil)))
    page.set_viewport_size({"width": 960, "height": 720})
    page.reload()
    keep("class", "tbody .name")
    page.locator("header .button").first.click()
    keep("course", "mashq-course tbody")
    page.locator("tbody th .name").last.click()
    keep("report", "article", page.locator("article").screenshot())


main()
