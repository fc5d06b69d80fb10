"""Spells vowelled Arabic in espeak-ng's phonemes.

Its own rules drop a vowel that has a shadda, read some syllables out by name, and add endings.
"""

import re

CONSONANTS = {
    "ء": "?", "أ": "?", "إ": "?", "ؤ": "?", "ئ": "?", "ب": "b", "ت": "t", "ث": "T",
    "ج": "dZ", "ح": "H", "خ": "X", "د": "d", "ذ": "D", "ر": "R", "ز": "z", "س": "s",
    "ش": "S", "ص": "s[", "ض": "dH", "ط": "t[", "ظ": "Z", "ع": "A", "غ": "Q", "ف": "f",
    "ق": "q", "ك": "k", "ل": "l", "م": "m", "ن": "n", "ه": "h", "و": "w", "ي": "j",
    "ة": "t", "ا": "?", "ى": "?",
}  # fmt: skip
# A stop is held, where any other consonant is said twice.
STOPS = {"?", "b", "t", "dZ", "d", "dH", "t[", "q", "k"}
EMPHATICS = {"s[", "dH", "t[", "Z"}
SHADDA = "\u0651"
VOWELS = {"\u064e": "a", "\u064f": "u", "\u0650": "i"}
TANWINS = {"\u064b": "a", "\u064c": "u", "\u064d": "i"}
LENGTHENS = {"ا": "a", "ى": "a", "و": "u", "ي": "i"}
MARK = "[\u064b-\u0652]"
ARTICLE = f"(?=ل\u0652|ل.{MARK}?{SHADDA})"
# Each writes the word as it is said.
RESPELLINGS = [
    ("(هَ(?=ذ|كَذ)|ذَ(?=لِك)|لَ(?=كِن))", r"\1ا"),
    ("آ", "ءَا"),
    (f"^([وفبك]{MARK})ا{ARTICLE}", r"\1"),
    (f"^ا{ARTICLE}", "أَ"),
    (f"^ا(?!{MARK})", "إِ"),
    (f"ل(?=[^\u064b-\u0652]{MARK}?{SHADDA})", ""),
    ("(?<=\u064b)[اى]", ""),
    ("ة$", "هْ"),
]


def for_espeak(text: str) -> str:
    """Punctuation stays, for its pauses and its tune. A word in quotes would be left out."""
    text = re.sub("[«»]", "", text)
    return re.sub("[\u0621-\u0652]+", lambda word: f"[[{'|'.join(phonemes_of(word[0]))}]]", text)


def phonemes_of(word: str) -> list[str]:
    for pattern, respelt in RESPELLINGS:
        word = re.sub(pattern, respelt, word)
    sounds: list[str] = []
    for letter, marks in re.findall(f"(.)({MARK}*)", word):
        if not marks and sounds and sounds[-1].rstrip(".") == LENGTHENS.get(letter):
            sounds[-1] += ":"
        else:
            sounds += _letter_sounds(CONSONANTS[letter], marks)
    return _stressed(sounds)


def _letter_sounds(consonant: str, marks: str) -> list[str]:
    sounds = [consonant]
    if SHADDA in marks:
        sounds.append(":" if consonant in STOPS else consonant)
    for mark in marks.replace(SHADDA, ""):
        if vowel := (VOWELS | TANWINS).get(mark):
            sounds.append(vowel + ("." if consonant in EMPHATICS else ""))
        if mark in TANWINS:
            sounds.append("n")
    return sounds


def _stressed(sounds: list[str]) -> list[str]:
    """On the last syllable if it is extra long, else on a long one before it, else further back."""
    vowels = [at for at, sound in enumerate(sounds) if sound[0] in "aui"]
    if not vowels:
        raise ValueError(f"{''.join(sounds)} has no vowel. Spoken Arabic must be fully vowelled.")

    def weight(vowel: int, end: int) -> int:
        return sounds[vowel].endswith(":") + end - vowel

    if len(vowels) == 1 or weight(vowels[-1], len(sounds)) > 2:
        stress = vowels[-1]
    elif len(vowels) == 2 or weight(vowels[-2], vowels[-1] - 1) > 1:
        stress = vowels[-2]
    else:
        stress = vowels[-3]
    return [f"'{sound}" if at == stress else sound for at, sound in enumerate(sounds)]
