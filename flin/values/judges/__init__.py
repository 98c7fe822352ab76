"""One judge for each type of option. Each scores the labels, or returns None if they are not of its type."""
