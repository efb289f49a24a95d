"""Reading a question back from what it prints, as a student does."""
