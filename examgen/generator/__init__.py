"""From a seed to questions and papers."""
