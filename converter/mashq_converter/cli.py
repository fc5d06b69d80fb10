"""`mashq train`, `convert`, `calibrate` and `evaluate`. Heavy imports wait for a command."""

import json
import os
import pkgutil
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from mashq_converter.training.recipes import RECIPES

EXISTING = click.Path(exists=True, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
INSTALL = """In Mashq's folder, either run commands as
  uv run --extra train --group convert mashq ...
or install with
  pip install ".[train]" && pip install --no-deps tensorflowjs==4.22.0
To score a converted character model, pip install ".[evaluate]" is enough."""


@contextmanager
def explained_failures() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"This needs {error.name}, one of the training tools. {INSTALL}"
        raise click.ClickException(message) from None
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        raise click.ClickException(f"{place}{error.strerror or error}") from None


def keras_options(command: Callable[..., None]) -> Callable[..., None]:
    """What a Keras file does not say about itself."""
    options = [
        click.option(
            "--labels",
            type=click.Path(exists=True, dir_okay=False, path_type=Path),
            help="The classes in output order.  [default: labels.txt beside the model]",
        ),
        click.option(
            "--pixels",
            type=click.Choice(["0..1", "0..255", "-1..1"]),
            help="The range it was trained on.  [default: 0..1, or 0..255 if it rescales]",
        ),
        click.option(
            "--ink",
            type=click.Choice(["bright", "dark"]),
            default="bright",
            show_default=True,
            help="Whether it was trained on bright ink on black, or dark ink on white.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@click.command(context_settings={"show_default": True})
@click.option(
    "--data",
    type=EXISTING,
    multiple=True,
    default=["../shared/data"],
    help="A data set, or a folder of them. Of a split set, only the training part is learned.",
)
@click.option(
    "--validation",
    type=EXISTING,
    multiple=True,
    help="What to score as training goes.  [default: the data's validation part]",
)
@click.option("--recipe", type=click.Choice(list(RECIPES)), default="characters")
@click.option("--out", type=FOLDER, help="For the model and checkpoints.  [default: runs/RECIPE]")
@click.option("--epochs", type=click.IntRange(1), help="[default: the recipe's own]")
@click.option(
    "--start-from",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A converted model of this recipe, to train on from.",
)
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0)
@click.option("--bfloat16", is_flag=True, help="Mixed precision: faster where the CPU has it.")
@explained_failures()
def train(
    data: tuple[Path, ...],
    validation: tuple[Path, ...],
    recipe: str,
    out: Path | None,
    **settings: Any,
) -> None:
    """Train a model. Run the same command again to resume."""
    # TensorFlow leaves oneDNN off on many CPUs, where it trains these networks far sooner.
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "1")
    from mashq_converter.datasets.layout import part_paths
    from mashq_converter.training.job import Job

    out = out or Path("runs", recipe)
    validation = validation or part_paths(data, "val")
    job = Job(part_paths(data, "train"), out, validation, recipe=recipe, **settings)
    click.echo(f"Training {recipe} on {', '.join(map(str, job.data))}.", err=True)
    job.start()
    pkgutil.resolve_name(RECIPES[recipe])(job)
    if (out / "model.keras").exists():
        click.echo(f"Saved. For the browser: mashq convert {shlex.quote(str(out))} FOLDER")


@click.command()
@click.argument("model", type=EXISTING)
@click.argument("out", type=FOLDER)
@click.option(
    "--quantize",
    type=click.Choice(["float32", "float16", "uint8"]),
    default="float16",
    show_default=True,
)
@keras_options
@click.option(
    "--margin", type=click.FloatRange(0), help="Pixels to leave around ink drawn for the model."
)
@click.option(
    "--pen-width", type=click.FloatRange(0, min_open=True), help="Of that ink, in pixels."
)
@explained_failures()
def convert(model: Path, out: Path, quantize: str, **training: Any) -> None:
    """Convert a Keras model for the browser.

    MODEL is a .keras or .h5 file, or a folder from `mashq train`. The folder OUT is written only
    once the result has matched Keras.
    """
    # oneDNN only slows a few small batches down, and announces itself.
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")
    from mashq_converter.export.convert import convert_model
    from mashq_converter.models.keras_model import KerasModel, Training

    source = KerasModel(model, Training(**training))
    result = convert_model(source, out, quantize)
    click.echo(
        f"Wrote {out}: {result.weight_bytes / 1000:,.0f} kB of {quantize} weights, "
        f"within {result.largest_difference:.2g} of Keras on {result.samples} samples.\n"
        f"Labels: {' '.join(label or '(none)' for label in source.labels)}"
    )


@click.command()
@click.argument("data", type=EXISTING)
@click.option(
    "--model",
    type=EXISTING,
    help="A converted folder, a Keras file or a folder from `mashq train`.  [default: Mashq's]",
)
@click.option("--json", "as_json", is_flag=True, help="Print the scores as one JSON object.")
@click.option("--figures", type=FOLDER, help="Draw the confusion matrix and worst mistakes here.")
@keras_options
@explained_failures()
def evaluate(
    data: Path, model: Path | None, as_json: bool, figures: Path | None, **training: Any
) -> None:
    """Score a model on labelled images.

    DATA is an .npz file, a published set or a folder of images per class. Of a split set, only
    the test part is scored.
    """
    from mashq_converter.datasets import load_set
    from mashq_converter.evaluation import evaluate_model
    from mashq_converter.evaluation.report import as_table, summarize
    from mashq_converter.models.loading import open_model

    if figures:
        from mashq_converter.evaluation.figures import draw_figures

    scans = load_set(data)
    task = "words" if scans.has_words else "characters"
    result = evaluate_model(open_model(model, task, training), scans)
    summary = summarize(result)
    click.echo(json.dumps(summary, ensure_ascii=False) if as_json else as_table(summary))
    if figures:
        draw_figures(result, figures)


@click.command(context_settings={"show_default": True})
@click.argument("data", type=EXISTING, default="../shared/data")
@click.option(
    "--model",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    required=True,
    help="A character or word model written by `mashq convert`.",
)
@explained_failures()
def calibrate(data: Path, model: Path) -> None:
    """Fit a model's thresholds, and write them to its manifest.

    DATA is a JSON Lines file of rightly written ink, or a folder of them. Of a split set, only
    the validation part is used.
    """
    from mashq_converter.evaluation.calibration import calibrate_model

    thresholds, errors = calibrate_model(model, data)
    click.echo("\n".join(f"{100 * share:5.1f}%  {name}" for name, share in errors.items()))
    click.echo(f"Wrote to {model / 'manifest.json'}: {json.dumps(thresholds)}")


commands: list[click.Command] = [train, convert, calibrate, evaluate]
