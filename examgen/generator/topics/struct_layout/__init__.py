"""Offsets, padding and sizes of C structs on real ABIs."""
