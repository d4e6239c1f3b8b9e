"""Readers for masks and training text."""
