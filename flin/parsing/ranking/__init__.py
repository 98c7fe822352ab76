"""Orders the guesses, and says how sure each is."""
