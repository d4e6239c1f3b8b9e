"""From a frame and a chain to the mask of a part."""
