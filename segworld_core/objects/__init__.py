"""What is in view, and which of it is meant."""
