"""Confirming stored keys with real compilers, or with separate implementations."""
