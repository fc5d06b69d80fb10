"""Two stand-ins for Keras parts that make a small CNN learn sooner on a CPU."""

from collections.abc import Callable
from typing import Any

import keras
import tensorflow as tf


class FusedBatchNormalization(keras.layers.BatchNormalization):  # type: ignore[misc]
    """TensorFlow's one-pass kernel. Its weights load into the plain layer, which is saved."""

    def call(self, inputs: Any, training: bool | None = None) -> Any:
        if not training:
            return super().call(inputs, training=False)
        outputs, mean, variance = tf.compat.v1.nn.fused_batch_norm(
            inputs, self.gamma.value, self.beta.value, epsilon=self.epsilon
        )
        for moving, seen in ((self.moving_mean, mean), (self.moving_variance, variance)):
            moving.assign(moving * self.momentum + seen * (1 - self.momentum))
        return outputs


class ConvolutionMuon(keras.optimizers.Muon):  # type: ignore[misc]
    """Muon for convolution kernels, each taken as a matrix, and AdamW for everything else."""

    def _should_use_adamw(self, variable: Any) -> bool:
        return len(variable.shape) != 4

    def zeropower_via_newtonschulz5(self, x: Any, steps: int) -> Any:
        matrix = keras.ops.cast(keras.ops.reshape(x, (-1, x.shape[-1])), "bfloat16")
        update = keras.ops.cast(super().zeropower_via_newtonschulz5(matrix, steps), x.dtype)
        return keras.ops.reshape(update * max(matrix.shape) ** 0.5 * self.rms_rate, x.shape)

    def lr_adjust(self, x: Any) -> Any:
        return x


def compiled(
    build: Callable[[int, type, str], keras.Model], outputs: int, loss: Any, rate: float, steps: int
) -> keras.Model:
    """A network with both stand-ins, whose rate falls evenly to nothing over `steps`."""
    model = build(outputs, FusedBatchNormalization, keras.config.dtype_policy().name)
    schedule = keras.optimizers.schedules.PolynomialDecay(rate, steps, 0)
    model.compile(ConvolutionMuon(schedule, weight_decay=0.05), loss, jit_compile=False)
    return model
