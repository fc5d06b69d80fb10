"""Brings scores to the LMS's gradebook. It knows nothing of how they were earned."""
