"""The character network, and the picture that it takes."""

from typing import Any

import keras
from keras import layers

SPEC: dict[str, Any] = {
    "height": 32,
    "width": 32,
    "channels": 1,
    "margin": 2.5,
    "penWidth": 2.1,
    "framed": True,
}
# Filters, and whether the picture is halved after them.
_BLOCKS = [(48, True), (64, False), (96, True), (112, False), (160, False)]
_FEATURES = 256


def build_network(
    outputs: int, normalization: type = layers.BatchNormalization, dtype: str = "float32"
) -> keras.Model:
    """Gives logits. The strided first layer spares the cost of full-size feature maps."""

    def activate(features: Any) -> Any:
        return layers.ReLU(dtype=dtype)(normalization(momentum=0.95, dtype=dtype)(features))

    picture = keras.Input((SPEC["height"], SPEC["width"], SPEC["channels"]))
    features = activate(layers.Conv2D(32, 5, 2, "same", use_bias=False, dtype=dtype)(picture))
    for filters, halve in _BLOCKS:
        features = layers.Conv2D(filters, 3, padding="same", use_bias=False, dtype=dtype)(features)
        features = activate(layers.MaxPool2D(dtype=dtype)(features) if halve else features)
    features = activate(layers.Conv2D(_FEATURES, 1, use_bias=False, dtype=dtype)(features))
    features = layers.GlobalAveragePooling2D(dtype="float32")(features)
    features = layers.Dropout(0.1, dtype="float32")(features)
    return keras.Model(picture, layers.Dense(outputs, dtype="float32")(features))
