"""Mutqin's CNN, with the layer sizes that give its stated 5,124,637 parameters."""

import keras
from keras import layers

from mashq import shared_engine
from mashq_converter.datasets import ImageSet
from mashq_converter.datasets.class_names import hijja_classes, notations
from mashq_converter.training.baselines.classifier import (
    SPEC,
    Labeller,
    by_letter,
    fit_classifier,
    gather,
)
from mashq_converter.training.job import Job


def build(classes: int) -> keras.Model:
    hidden = {"activation": "relu", "kernel_initializer": "he_normal"}
    model = keras.Sequential([keras.Input((32, 32, 1))], name="mutqin")
    model.add(layers.Conv2D(32, 3, padding="same", **hidden))
    for filters in (64, 128, 256):
        model.add(layers.Conv2D(filters, 3, padding="same", **hidden))
        model.add(layers.MaxPooling2D())
        # At Keras's own momentum, the statistics lag for the whole of a short run.
        model.add(layers.BatchNormalization(momentum=0.9))
        model.add(layers.Dropout(0.2))
    model.add(layers.Flatten())
    model.add(layers.Dense(1024, **hidden))
    model.add(layers.Dense(512, **hidden))
    model.add(layers.Dense(classes, "softmax", dtype="float32"))
    return model


def train_letters(job: Job) -> None:
    _train(job, shared_engine().call("LETTERS"), by_letter)


def train_forms(job: Job) -> None:
    def by_form(scans: ImageSet) -> list[str]:
        return notations(list(zip(scans.glyph, scans.form, strict=True)))

    _train(job, notations(list(hijja_classes().values())), by_form)


def _train(job: Job, labels: list[str], label_of: Labeller) -> None:
    model = build(len(labels))
    fit_classifier(
        job,
        model,
        *gather(job, labels, label_of),
        optimizer=keras.optimizers.Adam,
        rate=0.001,
        epochs=30,
        batch_size=128,
    )
    job.save(model, labels, SPEC)
