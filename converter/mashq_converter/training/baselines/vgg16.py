"""VGG-16 transfer as Mutqin describes it: four blocks frozen, the fifth and a new head trained.

The input is 32 pixels, not 224, and the frozen blocks' features are computed once.
"""

import keras
from huggingface_hub import hf_hub_download
from keras import layers
from safetensors import safe_open

from mashq import InputError, shared_engine
from mashq_converter.datasets.framing import Floats
from mashq_converter.training.baselines.classifier import by_letter, fit_classifier, gather
from mashq_converter.training.job import Job

WEIGHTS = "timm/vgg16.tv_in1k"
# Framing enlarges a small letter, which makes up for some of the lost resolution.
SPEC = {"height": 32, "width": 32, "channels": 3, "margin": 3, "penWidth": 2.5, "framed": True}
IMAGENET_MEAN = (0.485, 0.456, 0.406)
IMAGENET_DEVIATION = (0.229, 0.224, 0.225)


def train(job: Job) -> None:
    labels = shared_engine().call("LETTERS")
    training, validation = gather(job, labels, by_letter, SPEC)
    base = pretrained_base()
    cut = base.get_layer("block4_pool").output
    variance = [deviation**2 for deviation in IMAGENET_DEVIATION]
    normalize = layers.Normalization(mean=IMAGENET_MEAN, variance=variance)
    frozen = [keras.Input((32, 32, 3)), normalize, keras.Model(base.input, cut)]
    features = keras.Sequential(frozen)
    head = keras.Sequential(
        [
            keras.Input(cut.shape[1:]),
            keras.Model(cut, base.output),
            layers.Flatten(),
            layers.Dense(256, "relu"),
            layers.Dropout(0.5),
            layers.Dense(len(labels), "softmax", dtype="float32"),
        ]
    )

    def extract(inputs: Floats) -> Floats:
        extracted: Floats = features.predict(inputs, 256, verbose=2).astype("float32")
        return extracted

    fit_classifier(
        job,
        head,
        training.map(extract),
        validation.map(extract),
        optimizer=keras.optimizers.RMSprop,
        rate=0.0002,
        epochs=10,
        batch_size=128,
    )
    job.save(keras.Sequential([keras.Input((32, 32, 3)), features, *head.layers]), labels, SPEC)


def pretrained_base() -> keras.Model:
    try:
        file = hf_hub_download(WEIGHTS, "model.safetensors")
    except OSError as error:
        raise InputError(f"{WEIGHTS} could not be downloaded from Hugging Face: {error}") from None
    base = keras.applications.VGG16(include_top=False, weights=None, input_shape=(32, 32, 3))
    with safe_open(file, "numpy") as tensors:
        names = {key.rsplit(".", 1)[0] for key in tensors.keys() if key.startswith("features.")}  # noqa: SIM118
        in_order = sorted(names, key=lambda name: int(name.split(".")[1]))
        convolutions = [layer for layer in base.layers if isinstance(layer, layers.Conv2D)]
        for layer, name in zip(convolutions, in_order, strict=True):
            kernel = tensors.get_tensor(f"{name}.weight").transpose(2, 3, 1, 0)
            layer.set_weights([kernel, tensors.get_tensor(f"{name}.bias")])
    return base
