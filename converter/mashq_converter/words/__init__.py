"""The recipe of the joined-word model: synthesis, network and training."""
