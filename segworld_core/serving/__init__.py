"""Fits a network to the machine that serves it. Nothing here changes what is computed, apart from quantising."""
