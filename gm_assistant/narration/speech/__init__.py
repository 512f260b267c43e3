"""Talk between characters: the words said, who says and hears them, and what they mean."""
