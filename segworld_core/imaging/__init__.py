"""Frames and boxes: reading, resizing, comparing and drawing."""
