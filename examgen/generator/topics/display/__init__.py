"""Displays: one global array or a copy in each frame, what their entries point at, and what they save over links."""
