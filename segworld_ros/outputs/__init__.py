"""Results, displays and diagnostics out."""
