"""The word network, its loss, and the picture that it takes."""

from typing import Any

import keras
import tensorflow as tf
from keras import layers

SPEC: dict[str, Any] = {"height": 40, "width": None, "channels": 2, "margin": 1, "penWidth": 1.3}
# Filters, kernel and strides. They leave five rows, and a time step for every four columns.
_TRUNK = [(32, 5, 2), (32, 3, 1), (64, 3, 2), (64, 3, 1), (96, 3, (2, 1))]
_FEATURES = 160
_CONTEXT_LAYERS = 4


def build_network(
    outputs: int, normalization: type = layers.BatchNormalization, dtype: str = "float32"
) -> keras.Model:
    """Gives logits for each time step, from left to right.

    It sees about two letters to either side, which is too few to learn words by heart.
    """

    def convolve(features: Any, filters: int, kernel: Any, strides: Any, padding: str) -> Any:
        layer = layers.Conv2D(filters, kernel, strides, padding, use_bias=False, dtype=dtype)
        return layers.ReLU(dtype=dtype)(normalization(momentum=0.99, dtype=dtype)(layer(features)))

    features = picture = keras.Input((SPEC["height"], None, SPEC["channels"]))
    for filters, kernel, strides in _TRUNK:
        features = convolve(features, filters, kernel, strides, "same")
    features = convolve(features, _FEATURES, (features.shape[1], 1), 1, "valid")
    for _ in range(_CONTEXT_LAYERS):
        context = convolve(features, _FEATURES, (1, 3), 1, "same")
        features = layers.Add(dtype=dtype)([features, context])
    steps = layers.Reshape((-1, _FEATURES), dtype="float32")(features)
    return keras.Model(picture, layers.Dense(outputs, dtype="float32")(steps))


def ctc_loss(targets: Any, logits: Any) -> Any:
    """`targets` are label numbers plus one, padded with zeros. The blank is the last output."""
    # Keras's own CTC loss loops in the graph, and takes longer than the whole network.
    labels = tf.sparse.from_dense(tf.cast(targets, tf.int32))
    lengths = tf.fill(tf.shape(logits)[:1], tf.shape(logits)[1])
    return tf.compat.v1.nn.ctc_loss(
        labels.with_values(labels.values - 1),
        logits,
        lengths,
        ignore_longer_outputs_than_inputs=True,
        time_major=False,
    )
