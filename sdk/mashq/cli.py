"""The `mashq` command. The other parts add theirs through the `mashq.commands` entry points."""

import sys
from importlib.metadata import entry_points
from io import TextIOWrapper
from typing import Any

import click

from mashq.commands import commands
from mashq.errors import InputError


class MashqGroup(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(str(error)) from None


def main() -> None:
    # Arabic must survive a pipe on Windows, whose default encoding has none.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    added = [command for part in entry_points(group="mashq.commands") for command in part.load()]
    group = MashqGroup("mashq", [*commands, *added], help="Arabic handwriting practice.")
    click.version_option(package_name="mashq")(group)()
