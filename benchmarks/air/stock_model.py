"""Assembles the model bundle that MediaPipe's stock HandLandmarker loads."""

import struct
from pathlib import Path
from zipfile import ZipFile

from flatbuffers import Builder
from flatbuffers.table import Table

# Field numbers of a model in TFLite's schema.
OPERATOR_CODES, SUBGRAPHS, BUFFERS, METADATA = 1, 2, 4, 6


def table(builder: Builder, children: dict[int, int], first_byte: int = 0) -> int:
    builder.StartObject(8)
    builder.PrependUint8Slot(0, first_byte, 0)
    for field, child in children.items():
        builder.PrependUOffsetTRelativeSlot(field, child, 0)
    return int(builder.EndObject())


def vector(builder: Builder, children: list[int]) -> int:
    builder.StartVector(4, len(children), 4)
    for child in reversed(children):
        builder.PrependUOffsetTRelative(child)
    return int(builder.EndVector())


def one_float(builder: Builder, value: float) -> int:
    builder.StartVector(4, 1, 4)
    builder.PrependFloat32(value)
    return int(builder.EndVector())


def normalization_metadata() -> bytes:
    """Says that the model's input is the picture divided by 255."""
    builder = Builder()
    options = table(builder, {0: one_float(builder, 0), 1: one_float(builder, 255)})
    process_unit = table(builder, {1: options}, first_byte=1)
    tensor = table(builder, {4: vector(builder, [process_unit])})
    subgraph = table(builder, {2: vector(builder, [tensor])})
    builder.Finish(table(builder, {3: vector(builder, [subgraph])}), b"M001")
    return bytes(builder.Output())


def with_metadata(model: bytes) -> bytes:
    """Puts a new root table before the model; it points into the model for all but metadata."""
    model += bytes(-len(model) % 16)
    builder = Builder(len(model) * 2)
    builder.Prep(16, 0)
    builder.CreateByteVector(model)
    old = Table(model, struct.unpack_from("<I", model)[0])

    def kept(position: int) -> int:
        return len(model) - int(old.Indirect(position))

    def slot(field: int) -> int:
        return int(old.Offset(4 + 2 * field))

    first = old.Vector(slot(BUFFERS))
    buffers = [kept(first + 4 * index) for index in range(old.VectorLen(slot(BUFFERS)))]
    buffers.append(table(builder, {0: builder.CreateByteVector(normalization_metadata())}))
    name = builder.CreateString("TFLITE_METADATA")
    builder.StartObject(2)
    builder.PrependUOffsetTRelativeSlot(0, name, 0)
    builder.PrependUint32Slot(1, len(buffers) - 1, 0)
    fields = {METADATA: vector(builder, [builder.EndObject()]), BUFFERS: vector(builder, buffers)}
    fields |= {field: kept(old.Pos + slot(field)) for field in (OPERATOR_CODES, SUBGRAPHS)}
    builder.StartObject(8)
    builder.PrependUint32Slot(0, 3, 0)
    for field, child in fields.items():
        builder.PrependUOffsetTRelativeSlot(field, child, 0)
    builder.Finish(builder.EndObject(), b"TFL3")
    return bytes(builder.Output())


def write_task(path: Path, detector: bytes, landmarks: bytes) -> None:
    with ZipFile(path, "w") as bundle:
        bundle.writestr("hand_detector.tflite", with_metadata(detector))
        bundle.writestr("hand_landmarks_detector.tflite", with_metadata(landmarks))
