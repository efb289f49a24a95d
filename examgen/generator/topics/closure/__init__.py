"""Routines as values: the environment that travels with one, when it is bound, and frames that outlive their call."""
