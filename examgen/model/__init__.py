"""What the questions are about: programs, and the machines that run them."""
