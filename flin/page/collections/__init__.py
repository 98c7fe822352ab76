"""Tables, lists and cards: their rows, and what tells each row from the others."""
