"""The one turn loop."""
