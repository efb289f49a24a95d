"""States and runs of the model as blocks, for questions, solutions and `examgen run` alike."""
