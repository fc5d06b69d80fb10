"""The recipe for the shipped character model."""
