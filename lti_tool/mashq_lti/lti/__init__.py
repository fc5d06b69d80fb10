"""The LTI 1.3 protocol, in both directions."""
