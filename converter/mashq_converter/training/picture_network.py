"""The plain convolutional network that the character and shape models are each a size of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import keras
from keras import layers


class Block(NamedTuple):
    filters: int
    #: Whether the picture is halved after it.
    halves: bool = False
    padding: str = "same"


@dataclass(frozen=True)
class PictureNetwork:
    spec: Mapping[str, Any]
    first_filters: int
    blocks: Sequence[Block]
    features: int
    dropout: float = 0

    def build(
        self, outputs: int, normalization: type = layers.BatchNormalization, dtype: str = "float32"
    ) -> keras.Model:
        """Gives logits. The strided first layer spares the cost of full-size feature maps."""

        def activate(features: Any) -> Any:
            return layers.ReLU(dtype=dtype)(normalization(momentum=0.95, dtype=dtype)(features))

        def convolution(*shape: Any) -> Any:
            return layers.Conv2D(*shape, use_bias=False, dtype=dtype)

        picture = keras.Input([self.spec[side] for side in ("height", "width", "channels")])
        features = activate(convolution(self.first_filters, 5, 2, "same")(picture))
        for filters, halves, padding in self.blocks:
            features = convolution(filters, 3, 1, padding)(features)
            features = activate(layers.MaxPool2D(dtype=dtype)(features) if halves else features)
        features = activate(convolution(self.features, 1)(features))
        features = layers.GlobalAveragePooling2D(dtype="float32")(features)
        if self.dropout:
            features = layers.Dropout(self.dropout, dtype="float32")(features)
        return keras.Model(picture, layers.Dense(outputs, dtype="float32")(features))
