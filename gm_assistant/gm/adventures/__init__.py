"""Running an adventure: casting it, giving its clues, taking its ways, and pointing the way on."""
