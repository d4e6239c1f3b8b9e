"""Objects that a user has shown to the model, which learns them with no training."""
