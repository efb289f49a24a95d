"""Passing parameters by value, by reference, by result, by value-result and by name."""
