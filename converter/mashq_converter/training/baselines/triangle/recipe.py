"""Scores every variant of the method on the job's validation sets. It makes no Keras model."""

import json
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GridSearchCV, GroupShuffleSplit
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC
from tqdm import tqdm

from mashq import InputError
from mashq_converter.datasets import ImageSet
from mashq_converter.staging import staged
from mashq_converter.training.baselines.triangle.geometry import Triangle, repositioned, triangle_of
from mashq_converter.training.baselines.triangle.zones import zones_of
from mashq_converter.training.job import Job

FEATURES = {
    "three sides": Triangle.three_sides,
    "two sides and an angle": Triangle.two_sides_and_angle,
}
PAPERS_SVM = {"C": 32, "gamma": 0.03125}
GRID = {"C": [2, 8, 32, 128], "gamma": [0.0078125, 0.03125, 0.125, 0.5]}

Variant = tuple[str, bool]


def train(job: Job) -> None:
    learned, scored = _words(job.training_sets()), _words(job.validation_sets())
    known, unknown = features_of(learned), features_of(scored)
    texts = np.concatenate([each.text for each in learned])
    answers = np.concatenate([each.text for each in scored])
    results = []
    for variant in known:
        scaler = MinMaxScaler((-1, 1)).fit(known[variant])
        inputs = scaler.transform(known[variant])
        for name, classifier in _fitted(inputs, texts, _writers(learned), job.seed):
            accuracy = classifier.score(scaler.transform(unknown[variant]), answers)
            row = {"features": variant[0], "repositioned": variant[1], "classifier": name}
            results.append(row | {"accuracy": accuracy})
            print(
                f"{accuracy:.4f}  {variant[0]}{', repositioned' * variant[1]}; {name}", flush=True
            )
    with staged(job.out) as folder:
        (folder / "results.json").write_text(json.dumps(results, indent=2), encoding="utf-8")


def features_of(sets: list[ImageSet]) -> dict[Variant, NDArray[np.float64]]:
    """99 numbers for each image, by the kind of feature and whether points were repositioned."""
    rows: dict[Variant, list[Any]] = {variant: [] for variant in product(FEATURES, (False, True))}
    for image in tqdm([image for each in sets for image in each.images], "Triangles"):
        zones = zones_of(np.argwhere(image > image.max() / 3)[:, ::-1])
        plain = [triangle_of(zone) for zone in zones]
        triangles = {False: plain, True: list(map(repositioned, plain, zones))}
        for (feature, moved), row in rows.items():
            row.append(np.ravel([FEATURES[feature](triangle) for triangle in triangles[moved]]))
    return {variant: np.array(row) for variant, row in rows.items()}


def _words(sets: list[ImageSet]) -> list[ImageSet]:
    if words := [each for each in sets if each.has_words]:
        return words
    raise InputError("The triangle recipe needs images of words in both --data and --validation.")


def _writers(sets: list[ImageSet]) -> NDArray[Any]:
    """Where the writers are unknown, each image counts as its own."""
    writers = np.concatenate([each.writer for each in sets])
    return writers if writers.min() >= 0 and np.ptp(writers) else np.arange(len(writers))


def _fitted(
    inputs: NDArray[Any], texts: NDArray[Any], writers: NDArray[Any], seed: int
) -> Iterator[tuple[str, Any]]:
    yield "SVM, the paper's settings", SVC(**PAPERS_SVM).fit(inputs, texts)
    # The search holds out training writers, so that the scored set has no say in it.
    held_out = GroupShuffleSplit(1, test_size=0.3, random_state=seed)
    search = GridSearchCV(SVC(), GRID, cv=held_out).fit(inputs, texts, groups=writers)
    yield "SVM, searched: C = {C}, γ = {gamma}".format(**search.best_params_), search
    yield "random forest", RandomForestClassifier(random_state=seed).fit(inputs, texts)
