"""Drives a real Moodle, 4.3 or newer and in English, through its own pages."""

import re

from playwright.sync_api import expect

PASSWORD = "Only-for-tests-1"
ROLES = {"teacher": "Teacher", "assistant": "Non-editing teacher", "pupil": "Student"}
FILL_AND_SUBMIT = """([fields, button]) => {
  const form = document.querySelector(`[name=${button}]`).form;
  for (const [name, value] of Object.entries(fields)) form.elements[name].value = value;
  form.insertAdjacentHTML("beforeend", `<input type="hidden" name="${button}" value="1">`);
  window.onbeforeunload = null;
  HTMLFormElement.prototype.submit.call(form);
}"""


class Moodle:
    """One person's browser tab."""

    def __init__(self, page, url, username, password=PASSWORD):
        self.page, self.url = page, url.rstrip("/")
        page.set_default_timeout(240_000)
        # Tours open over the page at moments of their own choosing.
        page.route("**/service.php*tool_usertours*", lambda route: route.abort())
        # A request still on its way would bring the old session's cookie back.
        page.goto(f"{self.url}/login/index.php", wait_until="networkidle")
        page.fill("#username", username)
        page.fill("#password", password)
        page.click("#loginbtn", no_wait_after=True)
        page.wait_for_url(lambda address: "/login/" not in address, wait_until="commit")

    def open(self, path):
        self.page.goto(self.url + path, wait_until="domcontentloaded")

    def open_with_scripts(self, path):
        self.open(path)
        self.page.wait_for_function(
            "() => M.util.complete_js.includes('init') && !M.util.pending_js.length"
        )

    def submit(self, path, button, **fields):
        """Fills a form in without its widgets, which differ between releases."""
        self.open(path)
        with self.page.expect_navigation(wait_until="domcontentloaded"):
            self.page.evaluate(FILL_AND_SUBMIT, [fields, button])

    def register_tool(self, invitation, tool_url):
        """Returns Moodle's id for the tool, once it is active and in the activity chooser."""
        self.open_with_scripts("/mod/lti/toolconfigure.php")
        self.page.fill("#tool-url", invitation)
        self.page.get_by_role("button", name="Add LTI Advantage").click()
        card = self.page.locator(".tool-card", has=self.page.locator("a.activate")).last
        tool_id = card.get_attribute("data-type-id")
        card.locator("a.activate").click()
        expect(self.page.locator(f"[data-type-id='{tool_id}'] .badge")).to_have_text("Active")
        self.open(f"/mod/lti/typessettings.php?action=update&id={tool_id}&sesskey={self.sesskey}")
        expect(self.page.locator("[name=lti_toolurl]")).to_have_value(f"{tool_url}/lti/launch")
        self.page.get_by_label("Tool configuration usage", exact=True).select_option("2")
        with self.page.expect_navigation(wait_until="domcontentloaded"):
            self.page.click("[name=submitbutton]")
        return tool_id

    @property
    def sesskey(self):
        return self.page.evaluate("M.cfg.sesskey")

    def add_course(self, name, **settings):
        names = {"fullname": name, "shortname": name}
        self.submit("/course/edit.php?category=1", "saveanddisplay", **names, **settings)
        return self.page.evaluate("M.cfg.courseId")

    def add_person(self, username, name, role, course):
        """Returns their id."""
        first, last = name.split()
        names = {"username": username, "firstname": first, "lastname": last}
        account = {"newpassword": PASSWORD, "email": f"{username}@example.com"}
        self.submit("/user/editadvanced.php?id=-1", "submitbutton", **names, **account)
        self.open(f"/enrol/instances.php?id={course}")
        manage = self.page.locator("a[href*='manual/manage.php']").first.get_attribute("href")
        self.open(f"{manage.removeprefix(self.url)}&addselect_searchtext={username}")
        person = self.page.locator("#addselect option", has_text=username).get_attribute("value")
        self.page.select_option("#addselect", person)
        self.page.select_option("[name=roleid]", label=ROLES[role])
        with self.page.expect_navigation(wait_until="domcontentloaded"):
            self.page.click("#add")
        return person

    def add_group(self, course, name, *people):
        self.submit(f"/group/group.php?courseid={course}", "submitbutton", name=name)
        group = self.page.locator("#groups option", has_text=name).get_attribute("value")
        self.open(f"/group/members.php?group={group}")
        self.page.select_option("#addselect", list(people))
        with self.page.expect_navigation(wait_until="domcontentloaded"):
            self.page.click("#add")

    def edit_column(self, course, **settings):
        """The course's only one."""
        self.open(f"/grade/edit/tree/index.php?id={course}")
        item = self.page.locator("tr.item[data-itemid]").first.get_attribute("data-itemid")
        self.submit(
            f"/grade/edit/tree/item.php?courseid={course}&id={item}", "submitbutton", **settings
        )
        return item

    def type_grade(self, course, item, person, grade):
        form = f"/grade/edit/tree/grade.php?courseid={course}&itemid={item}&userid={person}"
        self.open(form)
        self.page.check("#id_overridden")
        self.page.fill("#id_finalgrade", grade)
        with self.page.expect_navigation(wait_until="domcontentloaded"):
            self.page.click("[name=submitbutton]")

    def open_picker(self, course, tool_id):
        form = f"/course/modedit.php?add=lti&course={course}&section=1&typeid={tool_id}"
        self.open_with_scripts(form)
        self.page.get_by_role("button", name="Select content").click()
        return self.page.frame_locator("#contentitem-page-iframe")

    def add_link(self, course, tool_id, title, custom):
        """An activity made without the editor, with grades allowed. Returns its path."""
        self.open_with_scripts(
            f"/course/modedit.php?add=lti&course={course}&section=1&typeid={tool_id}"
        )
        self.page.fill("#id_name", title)
        self.page.get_by_role("button", name="Expand all").last.click()
        self.page.get_by_label("Allow Mashq to add grades in the gradebook").first.check()
        self.page.locator("#id_instructorcustomparameters").evaluate(
            "(field, text) => { field.value = text; }", custom
        )
        return f"/mod/lti/view.php?id={self.save_activity(title)}"

    def save_activity(self, title):
        expect(self.page.locator("#id_name")).to_have_value(title)
        self.page.get_by_role("button", name="Save and display").click()
        self.page.wait_for_url("**/mod/lti/view.php*", wait_until="commit")
        return re.search(r"id=(\d+)", self.page.url)[1]

    def launch(self, path):
        self.open(path)
        return self.page.frame_locator("#contentframe")

    def copy_course(self, course, name):
        """Returns the path of the copy's Mashq activity. The site's cron does the copying."""
        self.submit(f"/backup/copy.php?id={course}", "submitdisplay", fullname=name, shortname=name)
        # The list of copies drops those that ended before it loaded, and ticks the others.
        under_way = self.page.get_by_role("row", name=name)
        expect(under_way.filter(has_not=self.page.locator(".fa-check"))).to_have_count(0)
        self.open(f"/course/view.php?name={name}")
        link = self.page.locator("a[href*='mod/lti/view.php']").first.get_attribute("href")
        return link.removeprefix(self.url)
