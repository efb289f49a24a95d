"""Stored questions as documents. Nothing here knows a topic or the model."""
