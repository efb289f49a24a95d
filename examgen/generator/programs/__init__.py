"""What the topics share for building a program, running it, and asking about the run."""
