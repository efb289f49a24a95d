"""The instructions that make a frame at a call, and that take it away at the return."""
