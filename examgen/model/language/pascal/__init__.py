"""Pascal notation: a reader, and a printer that is its inverse."""
