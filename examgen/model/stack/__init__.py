"""The stack machine. `machine.py` is its loop; each rule that courses vary is a small part beside it."""
