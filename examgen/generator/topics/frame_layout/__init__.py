"""Frames of fixed size: their offsets, their cells on the stack, the growth of the stack, and static allocation."""
