"""One handler for each kind of intent. They never see the line, and only store or quote an intent's words."""
