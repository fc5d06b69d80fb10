"""A course page that plays a SCORM 1.2 package on scorm-again's run-time."""

import json
import shutil
from contextlib import contextmanager
from xml.etree import ElementTree
from zipfile import ZipFile

from tests.support.shared import ROOT
from tests.support.static_host import static_host
from tests.support.widget import Widget

COURSE_PAGE = """<!doctype html><html lang="{language}"><meta charset="utf-8"><title>Course</title>
<script src="scorm12.js"></script>
<script>
  window.API = new Scorm12API({{ lmsCommitUrl: "/commit", logLevel: 5 }});
  API.loadFromJSON({{ cmi: {stored} }});
  window.refused = [];
  const set = API.LMSSetValue.bind(API);
  API.LMSSetValue = (name, value) => {{
    const reply = set(name, value);
    if (reply !== "true") refused.push([name, value]);
    return reply;
  }};
</script>
<iframe name="sco" src="package/{launch}" width="900" height="600"></iframe>
"""


class ScormCourse:
    """`cmi` is what the last commit that got through held."""

    def __init__(self, page, folder, address):
        self.page, self.folder, self.address = page, folder, address
        self.widget = Widget(page)
        self.cmi = {"core": {}}
        self.is_reachable = True
        page.route("**/commit", self._commit)

    def _commit(self, route):
        if not self.is_reachable:
            route.abort()
            return
        self.cmi = route.request.post_data_json["cmi"]
        route.fulfill(json={"result": True, "errorCode": 0})

    def launch(self, language="en", mode="normal"):
        self.page.goto("about:blank")
        manifest = ElementTree.parse(self.folder / "package/imsmanifest.xml")
        kept = {key: self.cmi["core"].get(key) for key in ("lesson_status", "score")}
        stored = {
            "suspend_data": self.cmi.get("suspend_data", ""),
            "core": {"lesson_mode": mode, **{key: value for key, value in kept.items() if value}},
        }
        launch = manifest.find(".//{*}resource").get("href")
        html = COURSE_PAGE.format(language=language, stored=json.dumps(stored), launch=launch)
        (self.folder / "course.html").write_text(html, "utf-8")
        self.page.goto(f"{self.address}/course.html?{hash(html)}")
        self.widget.frame = self.page.frame("sco")
        self.widget.events("ready", 1)
        return self.widget

    def await_value(self, name, value):
        """A commit follows in the same task as the value, so it has been made by then."""
        self.page.wait_for_function(f"(value) => API.{name} === value", arg=value)
        assert self.page.evaluate("refused") == []


@contextmanager
def scorm_course(page, package, folder):
    with ZipFile(package) as archive:
        archive.extractall(folder / "package")
    shutil.copy(ROOT / "node_modules/scorm-again/dist/scorm12.js", folder)
    with static_host(folder) as address:
        yield ScormCourse(page, folder, address)
