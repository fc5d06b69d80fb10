"""Fits the thresholds of the judge's rule to validation ink, and to mistakes made from it."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from mashq import Engine, InputError, shared_engine
from mashq.ink_lines import read_samples
from mashq_converter.datasets.layout import part_paths
from mashq_converter.evaluation import trials
from mashq_converter.evaluation.trials import Trial
from mashq_converter.evaluation.writers import Ink
from mashq_converter.models.converted import ConvertedModel
from mashq_converter.staging import staged

Odds = NDArray[np.float64]

#: Files with these names hold no right writing: bodies without dots, and Latin or Persian shapes.
_NOT_RIGHT = ("bodies_", "air_latin", "digits_touch")
_IN_PEN_ORDER = "letters_tablet"
COPIES = 3
_CANDIDATES = np.arange(0.5, 16, 0.1)
_ROUNDS = 4
#: Errors well within a trial's tolerance count for little, and those beyond it for much.
_POWER = 3
#: The rule is blurred by this much while it is fitted, so that no one sample places a threshold.
_BLUR = 0.25
#: How firmly each threshold is held to the general one, so that it moves only for good reason.
_PULL = 0.02


def calibrate_model(folder: Path, data: Path) -> tuple[dict[str, float], dict[str, float]]:
    """The thresholds that it wrote, and the share of each trial that they misjudge."""
    model = ConvertedModel(folder)
    if model.task == "shapes":
        raise InputError(f"{folder} is a shape model, which is calibrated with a character model.")
    engine = Engine({model.task: folder})
    known = {label.strip("ـ") for label in model.labels}
    tried = [
        Trial(each.name, each.is_right, each.tolerance, inks)
        for each in _trials(model.task, data)
        if (
            inks := [
                ink for ink in each.inks if model.task == "words" or ink["text"].strip("ـ") in known
            ]
        )
    ]
    found = [
        engine.call_each("oddsOn", trials.questions(each.inks))
        for each in tqdm(tried, "Judging", leave=False)
    ]
    thresholds, errors = fitted(tried, found)
    manifest = json.loads((folder / "manifest.json").read_bytes()) | {"thresholds": thresholds}
    with staged(folder) as scratch:
        (scratch / "manifest.json").write_bytes(
            json.dumps(manifest, ensure_ascii=False).encode() + b"\n"
        )
    return thresholds, errors


def fitted(
    tried: Sequence[Trial], found: Sequence[Sequence[object]]
) -> tuple[dict[str, float], dict[str, float]]:
    """Makes each trial's errors small beside its tolerance, one threshold at a time."""
    kinds = sorted(
        {kind for answers in found for odds in answers if isinstance(odds, dict) for kind in odds}
    )
    tables = [
        np.array([[_odds_on(kind, odds) for kind in kinds] for odds in answers], float)
        for answers in found
    ]
    general = shared_engine().call("UNCALIBRATED")
    thresholds = np.array([general[kind] for kind in kinds], float)
    for _ in range(_ROUNDS):
        for at, kind in enumerate(kinds):
            loss = _PULL * (_CANDIDATES - general[kind]) ** 2
            for trial, table in zip(tried, tables, strict=True):
                others = np.delete(table - thresholds, at, axis=1).max(axis=1)
                excess = np.maximum(others, table[:, at] - _CANDIDATES[:, None])
                refused = (0.5 + 0.5 * np.tanh(excess / _BLUR)).mean(axis=1)
                loss += ((refused if trial.is_right else 1 - refused) / trial.tolerance) ** _POWER
            thresholds[at] = _CANDIDATES[loss.argmin()]
    errors = {
        f"{'refused' if trial.is_right else 'passed'}: {trial.name}": float(
            ((table <= thresholds).all(axis=1) != trial.is_right).mean()
        )
        for trial, table in zip(tried, tables, strict=True)
    }
    return dict(zip(kinds, thresholds.round(1).tolist(), strict=True)), errors


def _odds_on(kind: str, odds: object) -> float:
    """Ink that could not be read has no odds, and fails whatever the thresholds are."""
    if not isinstance(odds, dict):
        return np.inf
    return -np.inf if odds.get(kind) is None else float(odds[kind])


def _trials(task: str, data: Path) -> list[Trial]:
    rng = np.random.default_rng(0)
    sets = _right_writing(task, data)
    if task == "words":
        return [*trials.real_words(sets, rng), *trials.simulated_words(rng, COPIES)]
    cut = [trials.cut_short(sets[_IN_PEN_ORDER])] if _IN_PEN_ORDER in sets else []
    return [*trials.real_characters(sets, rng), *cut, *trials.simulated_characters(rng, COPIES)]


def _right_writing(task: str, data: Path) -> dict[str, list[Ink]]:
    """By file, the samples that this task's model judges."""
    files = (
        [data]
        if data.is_file()
        else sorted(
            path
            for folder in part_paths([data], "val") or [data]
            for path in folder.glob("*.jsonl*")
        )
    )
    sets = {}
    for path in (each for each in files if not each.name.startswith(_NOT_RIGHT)):
        inks = read_samples(path)
        items = shared_engine().call_each(
            "parseItem", [[ink.get("text"), ink.get("form")] for ink in inks]
        )
        kinds = ("word",) if task == "words" else ("letter", "digit")
        sets[path.name.partition(".")[0]] = [
            {**ink, "text": item["text"], "form": item["form"]}
            for ink, item in zip(inks, items, strict=True)
            if isinstance(item, dict) and item["kind"] in kinds
        ]
    if not any(sets.values()):
        raise InputError(f'{data} has no ink of {task}. Give JSON Lines with "text" and "strokes".')
    return {name: inks for name, inks in sets.items() if inks}
