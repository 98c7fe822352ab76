"""What each part of the shipped design is worth, by taking it out and training the rest again."""
