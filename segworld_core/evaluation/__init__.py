"""Scores a model on cases, through its public API alone."""
