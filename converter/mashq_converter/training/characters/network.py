"""The character network, and the picture that it takes."""

from typing import Any

from mashq_converter.training.picture_network import Block, PictureNetwork

SPEC: dict[str, Any] = {
    "height": 32,
    "width": 32,
    "channels": 1,
    "margin": 2.5,
    "penWidth": 2.1,
    "framed": True,
}
_BLOCKS = [Block(48, halves=True), Block(64), Block(96, halves=True), Block(112), Block(160)]

build_network = PictureNetwork(SPEC, 32, _BLOCKS, features=256, dropout=0.1).build
