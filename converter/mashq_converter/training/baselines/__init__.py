"""Published systems, rebuilt so that they can be trained and scored on the same splits as ours."""
