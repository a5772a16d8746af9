"""Which images exist, and what is in them."""
