"""What keeps a step from doing harm: confirmation, and the care of secrets."""
