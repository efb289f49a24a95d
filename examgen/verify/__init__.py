"""Confirming stored keys with real compilers. A part's `Probe` names the module here that checks it."""
