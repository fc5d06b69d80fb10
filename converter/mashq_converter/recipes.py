"""The recipes that `mashq train` offers. Each is imported only when it is chosen."""

RECIPES = {
    "characters": "mashq_converter.characters.recipe:train",
    "words": "mashq_converter.words.recipe:train",
    "samabjd-7": "mashq_converter.baselines.samabjd:train_seven",
    "samabjd-7-dropout": "mashq_converter.baselines.samabjd:train_seven_with_dropout",
    "samabjd-10": "mashq_converter.baselines.samabjd:train_ten",
    "mutqin-29": "mashq_converter.baselines.mutqin:train_letters",
    "mutqin-108": "mashq_converter.baselines.mutqin:train_forms",
    "vgg16": "mashq_converter.baselines.vgg16:train",
    "triangle": "mashq_converter.baselines.triangle.recipe:train",
}
