"""The SDK's own commands."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from mashq.engine import Engine
from mashq.errors import InputError
from mashq.export import export
from mashq.ink_lines import Sample, judge_lines

ink_file = click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
)
model_option = click.option(
    "--model",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A character model written by `mashq convert`, in place of the shipped one.",
)


@click.command()
@ink_file
@click.option(
    "--set",
    "reading_set",
    type=click.Choice(["letters", "forms", "digits", "words", "any"]),
    default="letters",
    show_default=True,
    help="What may be read. `letters` is the isolated forms.",
)
@model_option
def recognize(file: Path, reading_set: str, model: Path | None) -> None:
    """Read ink from a JSON Lines FILE (plain, .gz, or - for standard input)."""
    _print_results(file, model, "recognize", lambda sample: [sample, reading_set])


@click.command()
@ink_file
@click.option(
    "--strictness",
    type=click.Choice(["lenient", "normal", "strict"]),
    default="normal",
    show_default=True,
)
@click.option(
    "--harakat",
    type=click.Choice(["ignored", "graded"]),
    default="ignored",
    show_default=True,
    help="Whether the harakat in each line's text must be written.",
)
@model_option
def grade(file: Path, strictness: str, harakat: str, model: Path | None) -> None:
    """Grade ink from a JSON Lines FILE against each line's "text" and "form"."""
    rules = {"strictness": strictness, "harakat": harakat}
    _print_results(
        file, model, "grade", lambda sample: [sample.get("text"), sample.get("form"), sample, rules]
    )


def _print_results(
    file: Path, model: Path | None, function: str, arguments: Callable[[Sample], list[object]]
) -> None:
    """A line out for each line in, so that one bad line neither stops nor shifts the others."""
    start_engine = partial(Engine, {"characters": model} if model else None)
    failed = False
    for number, result in judge_lines(start_engine, file, function, arguments):
        if isinstance(result, InputError):
            failed = True
            click.echo(f"Error: {file}, line {number}: {result}", err=True)
            result = {"line": number, "error": str(result)}
        click.echo(json.dumps(result, ensure_ascii=False))
    if failed:
        raise SystemExit(1)


commands = [recognize, grade, export]
