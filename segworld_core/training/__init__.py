"""Training: composed scenes, cached features, examples, losses and the loop."""
