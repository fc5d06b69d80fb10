"""A course's recordings, from the editor to every pupil's exercise."""

import time

import pytest

from mashq_lti.classroom import voice
from mashq_lti.settings import Settings
from mashq_lti.storage.backup import back_up, restore
from mashq_lti.storage.database import Database
from mashq_lti.storage.erasure import erase, erase_unused_media
from mashq_lti.storage.export import export
from mashq_lti.storage.subject import Subject
from mashq_lti.storage.tables import Media, Recording
from tests.support.authoring import JPEG, WAV, edit, pick, picker


def uploaded(teacher, content=WAV):
    return teacher.post("/teacher/media", data=content).json["address"]


def put(teacher, text, audio):
    return teacher.open("PUT", "/teacher/voice", json={"text": text, "audio": audio})


def record(teacher, text):
    return put(teacher, text, uploaded(teacher)).json[text]


def heard(school, items, **launch):
    pupil = school.launch(link=items, custom={"items": items}, **launch)
    return [item.get("audio") for item in pupil.load()["current"]["exercise"]["items"]]


def test_a_recording_serves_every_exercise_of_its_course_and_no_other(school):
    assert heard(school, "بَ بُ") == [None, None]
    teacher = picker(school)
    record(teacher, "بَ")
    retake = record(teacher, "بَ")
    assert (heard(school, "بَ بُ"), heard(school, "ت بَ")) == ([retake, None], [None, retake])
    assert heard(school, "بَ", course="other") == [None]
    assert put(teacher, "بَ", None).json == {}
    assert heard(school, "بَ") == [None]


def test_an_exercise_lends_its_recordings_but_replaces_none(school):
    teacher = school.launch("t1", "teacher")
    letter, own, word, better = record(teacher, "ب"), *(uploaded(teacher) for _ in range(3))
    edit(teacher, items=[{"text": "ب", "audio": own}, {"text": "باب", "audio": word}])
    assert heard(school, "ب باب") == [letter, word]
    assert school.launch().load()["current"]["exercise"]["items"][0]["audio"] == own
    edit(teacher, items=["ب", {"text": "باب", "audio": better}])
    assert heard(school, "ب باب") == [letter, better]
    edit(teacher, items=["ب", "باب"])
    assert heard(school, "ب باب") == [letter, None]
    pick(school, picker(school), {"items": [{"text": "باب", "audio": word}]})
    assert heard(school, "باب") == [word]


@pytest.mark.parametrize("audio", ["https://example.invalid/a.wav", "/media/" + "0" * 32, JPEG])
def test_only_a_stored_sound_can_be_a_recording(school, audio):
    teacher = picker(school)
    address = uploaded(teacher, audio) if audio is JPEG else audio
    assert (put(teacher, "ب", address).status_code, school.rows(Recording)) == (400, [])


def test_recordings_are_limited_to_items_and_in_number(school, monkeypatch):
    teacher = picker(school)
    sound = uploaded(teacher)
    monkeypatch.setattr(voice, "MAX_RECORDINGS", 1)
    assert [put(teacher, text, sound).status_code for text in "xببت"] == [400, 200, 200, 400]


def test_a_recording_outlasts_housekeeping_and_a_replaced_one_does_not(school):
    teacher = picker(school)
    record(teacher, "ب")
    with school.tool.database.write() as db:
        db.query(Media).update({"created_at": 0})
    kept = record(teacher, "ب")
    erase_unused_media(school.tool.database, uploaded_before=time.time() + 1)
    assert [f"/media/{media.id}" for media in school.rows(Media)] == [kept]


def test_a_copy_of_the_course_keeps_the_voice_until_both_are_erased(school):
    database, platform = school.tool.database, school.lms.platform.id
    teacher = picker(school)
    sound = record(teacher, "ت")
    custom = pick(school, teacher, {"items": "ب"})["custom"]
    school.launch(custom=custom)
    school.launch(course="copy", custom=custom | {"context_history": "course-1"})
    erase(database, Subject(platform, "course-1", None))
    assert heard(school, "ت", course="copy") == [sound]
    kinds = [row["record"] for row in export(database, Subject(platform, "copy", None))]
    assert (kinds.count("recording"), kinds.count("media")) == (1, 1)
    erase(database, Subject(platform, "copy", None))
    assert school.rows(Recording) + school.rows(Media) == []


def test_a_backup_holds_the_voice(school, tmp_path):
    sound = record(picker(school), "ت")
    back_up(school.tool.database, tmp_path / "backup")
    restored = Database.open(Settings(data=tmp_path / "restored"))
    restore(restored, tmp_path / "backup", lambda _: None)
    with restored.engine.connect() as connection:
        assert voice.voice_of(connection, 1) == {"ت": sound}
    restored.engine.dispose()
