"""The encoder and our trained heads."""
