"""MIPS o32: arguments, frames, and the steps of a call."""
