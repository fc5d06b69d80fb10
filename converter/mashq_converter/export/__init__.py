"""Turns a Keras model into the folder that the SDK loads."""
