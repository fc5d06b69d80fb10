"""The recipe of the joined-word model."""
