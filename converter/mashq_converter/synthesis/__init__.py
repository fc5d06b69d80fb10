"""Training ink: letter bodies from several sources, and what hands and devices do to them."""
