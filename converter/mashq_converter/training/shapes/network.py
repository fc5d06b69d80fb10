"""The shape network, and the picture that it takes."""

from typing import Any

import keras
from keras import layers

SPEC: dict[str, Any] = {"height": 40, "width": 40, "channels": 1, "margin": 2, "penWidth": 1.9}
# Filters, padding, and whether the picture is halved after them.
_BLOCKS = [(32, "same", True), (48, "same", False), (64, "same", True), (80, "valid", False)]
_FEATURES = 112


def build_network(
    outputs: int, normalization: type = layers.BatchNormalization, dtype: str = "float32"
) -> keras.Model:
    """Gives logits. It is a third of the character network's size, and sees a finer picture."""

    def activate(features: Any) -> Any:
        return layers.ReLU(dtype=dtype)(normalization(momentum=0.95, dtype=dtype)(features))

    picture = keras.Input((SPEC["height"], SPEC["width"], SPEC["channels"]))
    features = activate(layers.Conv2D(16, 5, 2, "same", use_bias=False, dtype=dtype)(picture))
    for filters, padding, halve in _BLOCKS:
        features = layers.Conv2D(filters, 3, 1, padding, use_bias=False, dtype=dtype)(features)
        features = activate(layers.MaxPool2D(dtype=dtype)(features) if halve else features)
    features = activate(layers.Conv2D(_FEATURES, 1, use_bias=False, dtype=dtype)(features))
    features = layers.GlobalAveragePooling2D(dtype="float32")(features)
    return keras.Model(picture, layers.Dense(outputs, dtype="float32")(features))
