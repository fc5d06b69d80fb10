"""Draws the reference strokes over a Naskh font, so that they can be checked by eye."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
from PIL import Image, ImageDraw, ImageFont

import mashq

SCALE = 2  # Pixels to a reference unit. The sheet is drawn large and halved, to smooth it.
SHEET_WIDTH = 1500
ABOVE, BELOW, MARGIN = 145, 80, 16
PEN_WIDTH = 8
FONT_SIZE, FONT_DROP = 162, 6  # These give the font our alef's height and our joining line.
STROKE_COLOURS = ["#14508c", "#c2410c", "#15803d", "#7e22ce"]
JOINER = "\u200d"

Cell = tuple[str, dict[str, Any]]


def cells(items: tuple[str, ...], variants: bool) -> Iterator[Cell]:
    call = mashq.shared_engine().call
    for typed in items or [call("notation", glyph) for glyph in call("allGlyphs")]:
        item = call("parseItem", typed)
        single = item["kind"] in ("letter", "digit")
        ways = call("referencesOf", item) if variants and single else [call("referenceFor", item)]
        for reference in ways:
            yield item["display"].replace("ـ", JOINER), reference


def draw_cell(text: str, reference: dict[str, Any], font: ImageFont.FreeTypeFont) -> Image.Image:
    width = round(reference["width"] + 2 * MARGIN) * SCALE
    cell = Image.new("RGB", (width, (ABOVE + BELOW) * SCALE), "white")
    pen = ImageDraw.Draw(cell)
    pen.text((width / 2, (ABOVE + FONT_DROP) * SCALE), text, "#e2e2e2", font, anchor="ms")
    pen.line([0, ABOVE * SCALE, width, ABOVE * SCALE], "#f0a0a0", SCALE)
    for number, stroke in enumerate(reference["strokes"]):
        points = [((x + MARGIN) * SCALE, (y + ABOVE) * SCALE) for x, y in stroke["points"]]
        colour = STROKE_COLOURS[number % len(STROKE_COLOURS)]
        radius = PEN_WIDTH * SCALE / 2
        pen.line(points, colour, PEN_WIDTH * SCALE)
        for point in points:
            pen.circle(point, radius if len(points) > 1 else 1.5 * radius, colour)
        if len(points) > 1:
            pen.line(points[:6], "#fde047", SCALE * 2)
            pen.circle(points[0], radius * 0.8, "#fde047")
    return cell


def lay_out(pictures: list[Image.Image]) -> Image.Image:
    right, top = SHEET_WIDTH * SCALE, 0
    places = []
    for picture in pictures:
        if picture.width > right:
            right, top = SHEET_WIDTH * SCALE, top + picture.height
        right -= picture.width
        places.append((right, top))
    sheet = Image.new("RGB", (SHEET_WIDTH * SCALE, top + pictures[-1].height), "white")
    for picture, place in zip(pictures, places, strict=True):
        sheet.paste(picture, place)
    return sheet.reduce(SCALE)


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("items", nargs=-1)
@click.option("--variants", is_flag=True, help="Show the accepted variants too.")
@click.option("--font", default="NotoNaskhArabic-Regular.ttf", help="An installed font or a path.")
def main(out: Path, items: tuple[str, ...], variants: bool, font: str) -> None:
    """Write a picture of ITEMS, or of every glyph, to OUT. Yellow shows how a stroke starts."""
    naskh = ImageFont.truetype(font, FONT_SIZE * SCALE)
    lay_out([draw_cell(text, way, naskh) for text, way in cells(items, variants)]).save(out)


if __name__ == "__main__":
    main()
