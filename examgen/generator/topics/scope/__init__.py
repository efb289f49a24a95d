"""Static and dynamic scope: what a name means, and whom a routine may call."""
