def write_offline_list() -> None:
    """Lists what the practice app keeps for offline use."""
