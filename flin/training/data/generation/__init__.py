"""Fresh commands for real pages, from a grammar, and variations on labelled ones."""
