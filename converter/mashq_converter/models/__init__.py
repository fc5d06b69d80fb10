"""Models behind one interface, whether Keras or the SDK runs them."""

from typing import Any, Protocol

from mashq_converter.datasets.framing import Floats


class Model(Protocol):
    task: str
    #: One for each output. The empty label is "not writing", or the CTC blank.
    labels: list[str]
    #: The SDK's RasterSpec.
    spec: dict[str, Any]

    def predict(self, pixels: Floats) -> Floats:
        """Probabilities for bright ink from 0 to 1, shaped [batch, height, width, channels]."""
