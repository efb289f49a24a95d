"""Confirming stored keys with real compilers."""
