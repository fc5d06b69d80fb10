"""TensorFlow.js's own converter, imported without the parts that need other frameworks."""

import sys
from importlib import import_module
from types import ModuleType
from unittest.mock import MagicMock

# These do not install beside current TensorFlow, and graph models need none of them.
UNUSED = (
    "tensorflow_decision_forests",
    "tensorflow_hub",
    "tf_keras",
    "tensorflowjs.converters.jax_conversion",
)


def graph_converter() -> ModuleType:
    stand_ins = {name: MagicMock() for name in UNUSED if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        return import_module("tensorflowjs.converters.tf_saved_model_conversion_v2")
    finally:
        for name in stand_ins:
            del sys.modules[name]
