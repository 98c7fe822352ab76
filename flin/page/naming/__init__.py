"""What a person would call a link, a button or a field."""
