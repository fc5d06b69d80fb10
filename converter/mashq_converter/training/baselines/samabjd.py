"""Reconstructions of SamAbjd's CNNs. The paper counts their layers but gives no sizes."""

from functools import partial

import cv2
import keras
import numpy as np
from keras import layers

from mashq import shared_engine
from mashq_converter.datasets import ImageSet
from mashq_converter.datasets.framing import Floats
from mashq_converter.models.scans import as_input
from mashq_converter.training.baselines.classifier import SPEC, fit_classifier, gather
from mashq_converter.training.job import Job

ROTATION_DEGREES = 10
ZOOM = 0.1
SHIFT = 0.1
# Filters, then dense units. Poolings, the flattening and the output count as layers too.
SEVEN = ((32, 64), (128,))
TEN = ((32, 64, 128), (256, 128))


def build(
    classes: int, filters: tuple[int, ...], dense: tuple[int, ...], dropout: bool
) -> keras.Model:
    model = keras.Sequential([keras.Input((32, 32, 1))], name="samabjd")
    for count in filters:
        model.add(layers.Conv2D(count, 3, padding="same", activation="relu"))
        model.add(layers.MaxPooling2D())
        if dropout:
            model.add(layers.Dropout(0.25))
    model.add(layers.Flatten())
    for units in dense:
        model.add(layers.Dense(units, "relu"))
        if dropout:
            model.add(layers.Dropout(0.5))
    model.add(layers.Dense(classes, "softmax", dtype="float32"))
    return model


def denoise(inputs: Floats) -> Floats:
    """Non-local means, with windows that suit a 32-pixel image."""
    images = (inputs[..., 0] * 255).round().astype(np.uint8)
    cleaned = [cv2.fastNlMeansDenoising(image, None, 10, 3, 7) for image in images]
    return as_input(np.stack(cleaned), SPEC)


def augment(inputs: Floats, rng: np.random.Generator) -> Floats:
    side = inputs.shape[1]
    moved = np.empty_like(inputs)
    for index, (turn, zoom, *shift) in enumerate(rng.uniform(-1, 1, (len(inputs), 4))):
        centre = ((side - 1) / 2,) * 2
        matrix = cv2.getRotationMatrix2D(centre, turn * ROTATION_DEGREES, 1 + zoom * ZOOM)
        matrix[:, 2] += np.multiply(shift, SHIFT * side)
        moved[index, ..., 0] = cv2.warpAffine(inputs[index], matrix, (side, side))
    return moved


def _by_isolated_letter(scans: ImageSet) -> list[str]:
    return list(np.where(scans.form == "isolated", scans.text, ""))


def _train(filters: tuple[int, ...], dense: tuple[int, ...], job: Job, *, dropout: bool) -> None:
    labels = shared_engine().call("LETTERS")[:28]
    training, validation = gather(job, labels, _by_isolated_letter)
    model = build(len(labels), filters, dense, dropout)
    fit_classifier(
        job,
        model,
        training.map(denoise),
        validation,
        optimizer=keras.optimizers.Adam,
        rate=0.001,
        decays=False,
        epochs=20,
        batch_size=515,
        augment=augment,
    )
    job.save(model, labels, SPEC)


train_seven = partial(_train, *SEVEN, dropout=False)
train_seven_with_dropout = partial(_train, *SEVEN, dropout=True)
train_ten = partial(_train, *TEN, dropout=False)
