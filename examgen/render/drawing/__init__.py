"""One figure, drawn as text or as graphics."""
