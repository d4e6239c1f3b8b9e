"""Camera topics in: colour, depth and calibration."""
