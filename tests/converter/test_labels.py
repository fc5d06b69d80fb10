import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mashq import InputError
from mashq_converter.datasets.class_names import ClassName, hijja_classes, parse_class
from mashq_converter.models.labels import format_labels, parse_labels, read_labels

ABT = ["ا", "ب", "ت"]


@pytest.mark.parametrize(
    "text",
    [
        "ا\nب\nت",
        "\ufeffا \r\n\u200fبَ\r\n\r\n\u00a0ت\r\n\r\n",
        "# My model\nا\nب\nت\n",
        "ا ب ت",
        "ا، ب، ت\n",
        "0 ا\n1 ب\n2 ت\n",
        "1. alif\n2. baa\n3. taa\n",
        "Alef\nBEH\nteh\n",
        "ألف\nباء\nتاء\n",
        "label\nا\nب\nت\n",
        'My classes;\n"index";"Class name"\n2;ت\n0;ا\n1;ب\n;\n',
        "note,label,id\nx,ت,2.0\n,ا,0.0\ny,ب,1.0\n",
        ",label\n0,ا\n1,ب\n2,ت\n",
        "ا\t1\nب\t2\nت\t3\n",
        json.dumps(ABT),
        json.dumps({"labels": ABT}),
        json.dumps({"ت": 2, "ا": 0, "ب": 1}),
        json.dumps({"1": "ب", "0": "ا", "2": "ت"}),
    ],
)
def test_labels_as_people_save_them(tmp_path, text):
    (tmp_path / "labels").write_bytes(text.encode())
    assert read_labels(tmp_path / "labels", 3) == ABT


def test_what_training_writes_is_read_back():
    labels = ["", "ـبـ", "لا", "ـأ", "٣"]
    assert parse_labels(format_labels(labels), 5) == labels


def test_numbers_are_digits_unless_they_count_the_alphabet():
    assert parse_labels("\n".join("0123456789"), 10) == list("٠١٢٣٤٥٦٧٨٩")
    assert parse_labels(json.dumps(list(range(1, 29))), 28)[::27] == ["ا", "ي"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("ا\nب".encode(), "2 labels, but the model has 3"),
        ("ا\nب\ncat".encode(), '"cat" does not name'),
        ("ا\nب\nبيت".encode(), "not a single letter"),
        ("ا\nب\nbeh".encode(), '"ب" and "beh" are the same'),
        ("ا\nب\nha".encode(), "could be ح or ه"),
        (b"index,label\n0,\n1,\n2,", "an empty cell"),
        ("0,ا\n1,ب\n3,ت".encode(), "none missing"),
        ("ا\nب\nت".encode("cp1256"), "Save it as UTF-8"),
        (b'["a",\n', "line 2"),
    ],
)
def test_bad_labels_name_the_file_and_cause(tmp_path, content, cause):
    (tmp_path / "mine.txt").write_bytes(content)
    with pytest.raises(InputError, match=f"mine.txt.*{cause}"):
        read_labels(tmp_path / "mine.txt", 3)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text('ابتـ012٣²,;:"[]{}#- \n\r\0ha', max_size=16), st.integers(1, 3))
def test_any_text_is_read_or_refused(text, count):
    try:
        labels = parse_labels(text, count)
    except InputError:
        return
    assert parse_labels(format_labels(labels), count) == labels


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("6 ha", ClassName("ح")),
        ("26 ha", ClassName("ه")),
        ("16-t_aa", ClassName("ط")),
        ("01_baa", ClassName("ب")),
        ("Ain_Middle", ClassName("ع", form="medial")),
        ("ﺑ", ClassName("ب", "ب", "initial")),
        ("ا\u0654", ClassName("ا", "أ", "isolated")),
        ("7", ClassName("٧", "٧", "isolated")),
    ],
)
def test_class_names(name, expected):
    assert parse_class(name) == expected


def test_hijja_has_108_different_classes():
    assert len(set(hijja_classes().values())) == 108
