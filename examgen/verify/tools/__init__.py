"""The outside compilers, and how they are run."""
