"""Notations with braces: C with nested functions, and JavaScript."""
