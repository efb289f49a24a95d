"""Quizzes for Moodle and Canvas. A part is exported by its `Form` alone, whatever its topic."""
