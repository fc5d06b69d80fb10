"""Data sets, training, evaluation, and conversion from Keras to TensorFlow.js."""

import os

# Both are read when TensorFlow is first imported.
os.environ["KERAS_BACKEND"] = "tensorflow"
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
