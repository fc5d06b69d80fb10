"""Letter bodies and marks, from which both models' training ink is composed."""
