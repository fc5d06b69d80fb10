"""The shape network: a third of the character network's size, with a finer picture."""

from typing import Any

from mashq_converter.training.picture_network import Block, PictureNetwork

SPEC: dict[str, Any] = {"height": 40, "width": 40, "channels": 1, "margin": 2, "penWidth": 1.9}
_BLOCKS = [Block(32, halves=True), Block(48), Block(64, halves=True), Block(80, padding="valid")]

build_network = PictureNetwork(SPEC, 16, _BLOCKS, features=112).build
