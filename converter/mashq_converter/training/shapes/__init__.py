"""The recipe of the shape model, which says whether a body is whole."""
