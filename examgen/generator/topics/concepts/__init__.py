"""Questions on the ideas of the chapter, made of written items."""
