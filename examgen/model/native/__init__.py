"""Real machines: their ABIs, and the teaching models of C's memory, objects and the heap."""
