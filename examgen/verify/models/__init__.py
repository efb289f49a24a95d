"""What several checks share: a question's rule or program, restated for a tool or worked out afresh."""
