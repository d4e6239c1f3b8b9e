"""Targets followed from frame to frame, beside the model and without it."""
