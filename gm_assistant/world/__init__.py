"""The state of the story's world, and the events that change it."""
