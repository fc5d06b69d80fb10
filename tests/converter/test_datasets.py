import io
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from mashq import InputError
from mashq_converter.datasets import load_set, load_sets
from mashq_converter.datasets.layout import part_paths
from tests.support.drawn import SPEC, drawn


@pytest.fixture(scope="module")
def beh():
    return drawn(["ب"])[0]


def save(path, pixels, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    (pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)).save(path, **options)


def labels_of(scans):
    return list(zip(scans.text, scans.glyph, scans.form, strict=True))


def test_hijja_gives_glyphs_and_forms(tmp_path, beh):
    for folder in ("1 alif/1.5", "26 ha/26.1", "29 hamza/29.5", "6 ha/6.4"):
        save(tmp_path / folder / "1.png", 255 - beh)
    scans = load_set(tmp_path)
    assert labels_of(scans) == [
        ("ا", "أ", "final"),
        ("ه", "ه", "initial"),
        ("ء", "ئ", "medial"),
        ("ح", "ح", "final"),
    ]
    assert (scans.images == beh).all()


def test_dhad_keeps_its_parts_apart_and_claims_no_forms(tmp_path, beh):
    for part, folder in (("train", "2-baa"), ("val", "17-th_aa"), ("test", "21-ghaf")):
        save(tmp_path / "Dhad_Dataset" / part / folder / "a.png", np.dstack([255 - beh] * 3))
    read = [load_sets(part_paths([tmp_path], part)) for part in ("train", "val", "test")]
    assert [labels_of(scans) for [scans] in read] == [[(text, "", "")] for text in "بظق"]


def test_ahcd_csv_is_transposed_and_counts_from_one(tmp_path, beh):
    for part, label in (("Train", 2), ("Test", 28)):
        np.savetxt(tmp_path / f"csv{part}Images 1x1024.csv", beh.T.reshape(1, -1), "%d", ",")
        (tmp_path / f"csv{part}Label 1x1.csv").write_bytes(f"\ufeff{label}\r\n\r\n".encode())
    [training] = load_sets(part_paths([tmp_path], "train"))
    assert (training.text.tolist(), load_set(tmp_path).text.tolist()) == (["ب"], ["ي"])
    assert (training.images == beh).all()


@pytest.mark.parametrize(("side", "expected"), [(28, "٢٩"), (32, "بذ")])
def test_numbered_files_are_madbase_digits_or_ahcd_letters(tmp_path, beh, side, expected):
    save(tmp_path / "id_9_label_2.png", beh[:side, :side])
    save(tmp_path / "id_10_label_9.png", beh[:side, :side])
    assert "".join(load_set(tmp_path).text) == expected


def turned(ink):
    picture = Image.fromarray(np.rot90(255 - ink).copy())
    picture.getexif()[0x0112] = 6
    return picture


PICTURES = {
    "bright on black": lambda ink: ink,
    "red on white": lambda ink: np.dstack([np.full_like(ink, 255), 255 - ink, 255 - ink]),
    "black on transparent": lambda ink: np.dstack([ink * 0] * 3 + [ink]),
    "white on transparent": lambda ink: np.dstack([np.full_like(ink, 255), ink]),
    "opaque with alpha": lambda ink: Image.fromarray(255 - ink).convert("RGBA"),
    "palette": lambda ink: Image.fromarray(255 - ink).convert("P"),
    "sixteen bits": lambda ink: (255 - ink).astype(np.uint16) * 257,
    "turned by its camera": turned,
}


@pytest.mark.parametrize("kind", PICTURES)
def test_any_pen_on_any_paper_gives_the_clean_image(tmp_path, beh, kind):
    picture = PICTURES[kind](beh)
    options = {"exif": picture.getexif()} if isinstance(picture, Image.Image) else {}
    save(tmp_path / "ب" / "صورة (1) copy.PNG", picture, **options)
    for litter in ("ب/._a.png", "ب/Thumbs.db", "ب/notes.txt", "__MACOSX/a.png", "README.md"):
        (tmp_path / litter).parent.mkdir(exist_ok=True)
        (tmp_path / litter).write_text("not an image")
    scans = load_set(tmp_path)
    assert labels_of(scans) == [("ب", "ب", "isolated")]
    assert (scans.images == beh).all()


def test_a_small_letter_in_a_large_photo_stays_legible(tmp_path):
    letter = drawn(["س"], SPEC | {"height": 128, "width": 128, "penWidth": 5})[0]
    save(tmp_path / "seen" / "photo.jpg", 255 - np.pad(letter, ((50, 700), (900, 100))))
    [image] = load_set(tmp_path).images
    assert image.shape == (64, 64)
    assert np.ptp(np.nonzero(image > 127)[1]) > 40


def test_folders_of_words_keep_their_widths(tmp_path, beh):
    save(tmp_path / "بيت" / "a.png", np.tile(beh, 3))
    save(tmp_path / "من" / "a.png", np.tile(beh, 2))
    scans = load_set(tmp_path)
    assert (scans.has_words, scans.width.tolist()) == (True, [192, 128])


def test_npz_of_dark_fractions_gives_the_clean_images(tmp_path, beh):
    np.savez(tmp_path / "a.npz", images=1 - beh[None, ..., None] / 255, char=["ب"])
    assert (load_set(tmp_path / "a.npz").images == beh).all()


@pytest.mark.parametrize(
    ("arrays", "cause"),
    [
        ({"x": np.zeros(3)}, "needs the arrays `images` and `char`"),
        ({"images": np.zeros((2, 4, 4)), "char": ["ب"]}, "`char` must be 2 texts"),
        ({"images": np.zeros((0, 4, 4)), "char": []}, r"\[N, H, W\]"),
        ({"images": np.full((1, 4, 4), np.nan), "char": ["ب"]}, "from 0 to 255"),
        ({"images": np.zeros((1, 4, 4)), "char": np.array(["ب"], object)}, "numbers and text"),
    ],
)
def test_bad_npz_names_the_cause(tmp_path, arrays, cause):
    np.savez(tmp_path / "a.npz", **arrays)
    with pytest.raises(InputError, match=f"a.npz.*{cause}"):
        load_set(tmp_path / "a.npz")


def test_bad_folders_name_the_place(tmp_path, beh):
    with pytest.raises(InputError, match="no data set in"):
        load_set(tmp_path)
    save(tmp_path / "ب" / "a.png", beh)
    (tmp_path / "ب" / "cut.png").write_bytes((tmp_path / "ب" / "a.png").read_bytes()[:60])
    with pytest.raises(InputError, match=r"cut\.png cannot be read"):
        load_set(tmp_path)
    save(tmp_path / "cats" / "a.png", beh)
    with pytest.raises(InputError, match='the folder "cats" does not name'):
        load_set(tmp_path)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.integers(0), st.integers(1, 255))
def test_a_damaged_npz_is_refused_or_read_rightly(beh, place, flip):
    file = io.BytesIO()
    np.savez_compressed(file, images=beh[None], char=["ب"])
    content = bytearray(file.getvalue())
    content[place % len(content)] ^= flip
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.npz").write_bytes(content)
        try:
            scans = load_set(Path(folder, "a.npz"))
        except InputError:
            return
    assert (scans.images == beh).all()
