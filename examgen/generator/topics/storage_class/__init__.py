"""The four classes of variable, the area of memory in which each thing lies, and how long it lives."""
