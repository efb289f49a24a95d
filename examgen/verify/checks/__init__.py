"""One module for each check that a `Probe` can name."""
