"""Labelled parts and training text: reading them, and building Intent2Part from them."""
