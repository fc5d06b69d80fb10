"""Triangle geometry for whole words (Arbain et al. 2025). docs/baselines.md gives our reading."""
