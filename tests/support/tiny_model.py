"""A small classifier, really trained, so that its biases and normalisations are not trivial."""

import keras
import numpy as np
from keras import layers

from mashq_converter.models.scans import as_input
from tests.support.drawn import SPEC, drawn

LABELS = ["ا", "أ", "ب", "بـ", "ج", "س", "م", "و", "٣", "٧"]


def save_trained(folder):
    keras.utils.set_random_seed(0)
    model = keras.Sequential(
        [
            keras.Input((32, 32, 1)),
            layers.Conv2D(8, 5, 2),
            layers.BatchNormalization(momentum=0.5),
            layers.ReLU(),
            layers.MaxPooling2D(),
            layers.Flatten(),
            layers.Dense(len(LABELS), "softmax"),
        ]
    )
    model.compile(keras.optimizers.Adam(0.01), "sparse_categorical_crossentropy", jit_compile=False)
    pixels = as_input(drawn(LABELS), SPEC)
    for _ in range(40):
        model.train_on_batch(pixels, np.arange(len(LABELS)))
    model.save(folder / "mine.keras")
    (folder / "labels.txt").write_text("\n".join(LABELS), encoding="utf-8")
    return folder / "mine.keras"
