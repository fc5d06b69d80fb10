"""The recipes that `mashq train` offers. Each is imported only when it is chosen."""

RECIPES = {
    "characters": "mashq_converter.training.characters.recipe:train",
    "shapes": "mashq_converter.training.shapes.recipe:train",
    "words": "mashq_converter.training.words.recipe:train",
    "samabjd-7": "mashq_converter.training.baselines.samabjd:train_seven",
    "samabjd-7-dropout": "mashq_converter.training.baselines.samabjd:train_seven_with_dropout",
    "samabjd-10": "mashq_converter.training.baselines.samabjd:train_ten",
    "mutqin-29": "mashq_converter.training.baselines.mutqin:train_letters",
    "mutqin-108": "mashq_converter.training.baselines.mutqin:train_forms",
    "vgg16": "mashq_converter.training.baselines.vgg16:train",
    "triangle": "mashq_converter.training.baselines.triangle.recipe:train",
}
