"""Each recogniser proposes claims on a line. None of them acts, and none knows of another's standing."""
