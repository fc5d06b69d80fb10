"""From ink to the gradebook."""
