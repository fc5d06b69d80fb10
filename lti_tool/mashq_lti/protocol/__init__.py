"""LTI 1.3 and its services. It knows nothing of handwriting, or of our pages."""
