"""The paper's method as published, for comparison. Its weights don't load in `flin.Parser`."""
