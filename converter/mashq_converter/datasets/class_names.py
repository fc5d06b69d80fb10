"""Works out which character a class is from its name: ب, بـ, باء, beh, "2 ba", "ain_medial"."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from mashq import InputError, shared_engine
from mashq_converter.datasets.image_set import letter_of

# A name that two characters share is settled by the class's number, where it has one.
SPELLINGS = {
    "ا": "alef alif alf aleph ألف الف",
    "ب": "beh ba baa باء",
    "ت": "teh ta taa تاء",
    "ث": "theh tha thaa ثاء",
    "ج": "jeem jim gim geem جيم",
    "ح": "hah hha ha haa حاء",
    "خ": "khah kha khaa خاء",
    "د": "dal daal دال",
    "ذ": "thal dhal zal ذال",
    "ر": "reh ra raa راء",
    "ز": "zain zay zai zayn zeyn زاي",
    "س": "seen sin سين",
    "ش": "sheen shin شين",
    "ص": "sad saad صاد",
    "ض": "dad daad dhad ضاد",
    "ط": "tah tta da ta taa طاء",
    "ظ": "zah za zaa dha tha thaa ظاء",
    "ع": "ain ayn ayen عين",
    "غ": "ghain ghayn gayn ghayen غين",
    "ف": "feh fa faa فاء",
    "ق": "qaf qaaf ghaf قاف",
    "ك": "kaf kaaf كاف",
    "ل": "lam laam لام",
    "م": "meem mim ميم",
    "ن": "noon nun non نون",
    "ه": "heh ha haa هاء",
    "و": "waw wow واو",
    "ي": "yeh ya yaa ياء",
    "ء": "hamza hamzah همزة",
    "ة": "tehmarbuta tamarbuta taamarbuta",
    "ى": "alefmaksura alifmaqsura",
    "لا": "lamalef lamalif",
    "٠": "zero",
    "١": "one",
    "٢": "two",
    "٣": "three",
    "٤": "four",
    "٥": "five",
    "٦": "six",
    "٧": "seven",
    "٨": "eight",
    "٩": "nine",
}
#: What these names mean when no number says otherwise.
USUAL = {"ta": "ت", "taa": "ت", "tha": "ث", "thaa": "ث"}
FORM_WORDS = {
    "isolated": "isolated",
    **dict.fromkeys(("initial", "start", "begin"), "initial"),
    **dict.fromkeys(("medial", "middle"), "medial"),
    **dict.fromkeys(("final", "end"), "final"),
}
NUMBERED = re.compile(r"(?:(\d+)[\s._:)-]+(?=\S))?(.*)", re.DOTALL)
FORM_SUFFIX = re.compile(rf"(.+?)[\s_(-]+({'|'.join(FORM_WORDS)})\)?", re.IGNORECASE)


@dataclass(frozen=True)
class ClassName:
    """A character or word. `glyph` and `form` are empty where the name leaves them open."""

    text: str
    glyph: str = ""
    form: str = ""


def parse_class(name: str) -> ClassName:
    visible = "".join(each for each in name if unicodedata.category(each) != "Cf").strip()
    number, rest = NUMBERED.fullmatch(visible).groups()  # type: ignore[union-attr]
    form = None
    if suffixed := FORM_SUFFIX.fullmatch(rest):
        rest, form = suffixed[1], FORM_WORDS[suffixed[2].lower()]
    spelled = _spelled(name, re.sub(r"[\s_'’-]", "", rest.lower()), int(number or 0))
    try:
        item = shared_engine().call("parseItem", spelled or rest, form)
    except InputError:
        raise InputError(
            f'"{name}" does not name an Arabic letter, digit or word. Write it as ب, بـ, beh or ٣.'
        ) from None
    # The published sets with numbered names mix a letter's forms in one class.
    if spelled and number and not form:
        return ClassName(item["text"])
    # A spelled name is the letter, which may be written as any of its glyphs.
    return ClassName(letter_of(item["text"]), "" if spelled else item["text"], item["form"])


def parse_classes(names: Sequence[str]) -> list[ClassName]:
    """Like `parse_class`, but 28 or 29 plain numbers in a run are the alphabet in order."""
    if len(names) in (28, 29) and all(name.strip().isdecimal() for name in names):
        numbers = [int(name) for name in names]
        first = min(numbers)
        if first in (0, 1) and sorted(numbers) == list(range(first, first + len(names))):
            letters = shared_engine().call("LETTERS")
            return [ClassName(letters[number - first], form="isolated") for number in numbers]
    return [parse_class(name) for name in names]


def _spelled(name: str, spelling: str, number: int) -> str | None:
    spelling = unicodedata.normalize("NFC", spelling)
    meanings = [text for text, names in SPELLINGS.items() if spelling in names.split()]
    if len(meanings) < 2:
        return meanings[0] if meanings else None
    numbered = [text for text in meanings if list(SPELLINGS).index(text) + 1 == number]
    if meaning := (numbered[0] if numbered else USUAL.get(spelling)):
        return meaning
    raise InputError(f'"{name}" could be {" or ".join(meanings)}. Name it by the letter itself.')


@cache
def hijja_classes() -> dict[str, tuple[str, str]]:
    """The glyph and form in each of Hijja's 108 folders, which are named LETTER.SHAPE."""
    engine = shared_engine()
    irregular = {
        "ا": dict(enumerate(["ا", "ـا", "أ", "إ", "ـأ", "ـإ"], 1)),
        "ه": dict(enumerate(["هـ", "ـهـ", "ـه", "ه"], 1)),
        "ء": {1: "ء", 2: "ـؤ", 4: "ـئ", 5: "ـئـ"},
    }
    classes = {}
    for number, letter in enumerate(engine.call("LETTERS"), 1):
        regular = notations([(letter, form) for form in engine.call("formsOf", letter)])
        for shape, typed in irregular.get(letter, dict(enumerate(regular, 1))).items():
            item = engine.call("parseItem", typed)
            classes[f"{number}.{shape}"] = (item["text"], item["form"])
    return classes


def notations(glyphs: Sequence[tuple[str, str]]) -> list[str]:
    """Each (text, form) as it is typed, with a tatweel on each joining side."""
    typed = {
        (text, form): shared_engine().call("notation", {"text": text, "form": form})
        for text, form in set(glyphs)
    }
    return [typed[glyph] for glyph in glyphs]
