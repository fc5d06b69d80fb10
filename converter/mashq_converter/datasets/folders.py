"""A folder of images per class, which is also how Hijja and Dhad are published."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from mashq import InputError
from mashq_converter.datasets.class_names import ClassName, hijja_classes, parse_classes
from mashq_converter.datasets.framing import Images
from mashq_converter.datasets.image_set import ImageSet, is_word, letter_of
from mashq_converter.datasets.layout import children
from mashq_converter.datasets.pictures import is_picture, read_picture
from mashq_converter.datasets.sizing import shrink_photo, stack_characters, stack_words


def read_class_folders(root: Path) -> ImageSet:
    found = {folder: list(_pictures(folder)) for folder in children(root) if folder.is_dir()}
    found = {folder: files for folder, files in found.items() if files}
    if not found:
        raise InputError(f"The folders in {root} hold no images, such as PNG or JPEG files.")
    try:
        classes = parse_classes([folder.name for folder in found])
    except InputError as error:
        raise InputError(f"In {root}, the folder {error}") from None
    files, names = [], []
    for (folder, pictures), name in zip(found.items(), classes, strict=True):
        files += pictures
        names += [_refined(name, file.relative_to(folder).parts[0]) for file in pictures]
    return labelled_set(root.name, [read_picture(file) for file in files], names)


def labelled_set(name: str, images: Sequence[Images], classes: Sequence[ClassName]) -> ImageSet:
    texts = [each.text for each in classes]
    images = [shrink_photo(image) for image in images]
    if any(map(is_word, set(texts))):
        stack, widths = stack_words(images)
        return ImageSet.of(name, stack, texts, width=widths)
    glyphs, forms = [each.glyph for each in classes], [each.form for each in classes]
    return ImageSet.of(name, stack_characters(images), texts, glyph=glyphs, form=forms)


def _pictures(folder: Path) -> Iterator[Path]:
    for child in children(folder):
        if is_picture(child) and child.is_file():
            yield child
        elif child.is_dir():
            yield from _pictures(child)


def _refined(name: ClassName, subfolder: str) -> ClassName:
    """Hijja's subfolders tell a letter's shapes apart."""
    glyph, form = hijja_classes().get(subfolder, ("", ""))
    return ClassName(name.text, glyph, form) if letter_of(glyph) == name.text else name
