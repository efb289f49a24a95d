"""Concept items: how they are written, chosen and dealt. `topics/concepts` makes questions of them."""
