"""Deep Linking, as the editor does it."""

from tests.support.school import start_of

WAV = b"RIFF\x24\0\0\0WAVEfmt " + bytes(100)
JPEG = b"\xff\xd8\xff\xe0" + bytes(100)


def edit(teacher, **exercise):
    version = teacher.get("/teacher/class").json["version"]
    return teacher.open("PUT", "/teacher/exercise", json={"version": version, "exercise": exercise})


def picker(school, user="t1"):
    return school.launch(user, "teacher", message="LtiDeepLinkingRequest")


def link(teacher, exercise):
    body = {"ticket": start_of(teacher.page)["ticket"], "exercise": exercise}
    return teacher.post("/teacher/link", json=body)


def pick(school, teacher, exercise):
    """Returns the content item, once the LMS has accepted the answer."""
    answer = link(teacher, exercise).json
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    school.tool.http.call(answer["url"], form, f"JWT={answer['jwt']}".encode())
    return school.lms.picked[-1]
