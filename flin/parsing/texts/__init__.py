"""A page's texts as the networks take them, for every stage."""
