"""Where the functions, strings and variables of a C program lie, and what a static local remembers."""
