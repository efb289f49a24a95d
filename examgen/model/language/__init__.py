"""Programs: one syntax tree, its notations, and what each name in it means."""
