"""One matcher for each type of option. Each scores the labels, or returns None if they are not its type."""
