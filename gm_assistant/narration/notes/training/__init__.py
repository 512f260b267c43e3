"""Training the reader of family notes. It needs the `train` extra."""
