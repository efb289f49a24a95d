"""Static links: where they point, how a caller finds them, and how a non-local variable is reached through them."""
