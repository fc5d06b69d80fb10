def write_hand_files() -> None:
    """Writes the hand tracker's runtime and model."""
