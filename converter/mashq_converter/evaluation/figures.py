from pathlib import Path

import numpy as np
from matplotlib.colors import PowerNorm
from matplotlib.figure import Figure

from mashq_converter.evaluation.result import Result
from mashq_converter.staging import staged

MISTAKES_SHOWN = 48


def draw_figures(result: Result, out: Path) -> None:
    with staged(out) as folder:
        _confusion_matrix(result).savefig(folder / "confusion.png", bbox_inches="tight")
        _worst_mistakes(result).savefig(folder / "mistakes.png", bbox_inches="tight")


def _confusion_matrix(result: Result) -> Figure:
    counts = result.confusion()
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    figure = Figure(figsize=(3 + len(counts) * 0.3,) * 2)
    axes = figure.subplots()
    # The root makes rare confusions visible beside the diagonal.
    axes.imshow(shares, cmap="Blues", norm=PowerNorm(0.5, 0, 1))
    axes.set_xticks(range(len(counts)), result.classes, rotation=90 * result.scans.has_words)
    axes.set_yticks(range(len(counts)), result.classes)
    axes.set(xlabel="Read as", ylabel="Written", title=result.scans.name)
    for row, column in np.argwhere(counts):
        colour = "white" if shares[row, column] > 0.4 else "black"
        axes.text(column, row, counts[row, column], ha="center", va="center", size=7, color=colour)
    return figure


def _worst_mistakes(result: Result) -> Figure:
    """Those whose right class was furthest behind what was read."""
    truth, read = result.truth, result.read
    rows = np.flatnonzero(truth != read)
    leads = result.scores[rows, read[rows]] - result.scores[rows, truth[rows]]
    worst = rows[np.argsort(-leads)][:MISTAKES_SHOWN]
    columns = 4 if result.scans.has_words else 8
    figure = Figure(figsize=(12, 11))
    figure.suptitle(
        f"The worst {len(worst)} of {len(rows)} mistakes in {result.scans.name}", y=0.94
    )
    figure.subplots_adjust(hspace=0.7)
    for place, row in enumerate(worst, 1):
        axes = figure.add_subplot(MISTAKES_SHOWN // columns, columns, place, xticks=[], yticks=[])
        axes.imshow(result.scans.images[row, :, : result.scans.width[row]], cmap="gray_r")
        written, guessed = result.classes[truth[row]], result.classes[read[row]]
        axes.set_title(f"labelled {written}\nread as {guessed}", size=10)
    return figure
