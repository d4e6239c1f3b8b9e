"""The package's executables, one module each."""
