"""The records of `flin.outline`: a page as a person would point at it."""
