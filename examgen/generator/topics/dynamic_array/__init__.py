"""Semi-dynamic arrays: their descriptors, where their data goes, and how an element is found in it."""
