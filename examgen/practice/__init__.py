"""Practising alone, in a terminal or a browser. Both share the tutor, the record of progress and the checker."""
