"""A goal's way from the action server through the model."""
