"""Decaf at run time: the fields of an object, the slots of a vtable, and the cells of an array."""
