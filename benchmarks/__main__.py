"""Runs the named benchmarks, or all of them, and prints a Markdown table for each."""

import importlib
import re
import sys
from pathlib import Path


def main(names: list[str]) -> None:
    # Found by their text: importing one may start TensorFlow and disturb the others.
    available = [
        path.stem
        for path in sorted(Path(__file__).parent.glob("*.py"))
        if re.search(r"^def run\(", path.read_text(encoding="utf-8"), re.MULTILINE)
    ]
    if unknown := set(names) - set(available):
        raise SystemExit(f"No benchmark {', '.join(unknown)}. There are {', '.join(available)}.")
    for name in names or available:
        print(f"\n### {name}\n\n| Measure | Value | Target |\n|---|---|---|")
        for figure in importlib.import_module(f"benchmarks.{name}").run():
            value = f"{figure.value:,.0f}" if figure.value >= 1000 else f"{figure.value:.4g}"
            print(f"| {figure.name} | {value} {figure.unit} | {figure.target} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
