"""Finding and reading what is on disk: base models, structured files, and the device to put them on."""
