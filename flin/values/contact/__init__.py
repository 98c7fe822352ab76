"""Names, addresses and phone numbers, each of which may be spread over several fields."""
