"""Problem banks: teachers' own programs, what to ask of each, and their variants."""
