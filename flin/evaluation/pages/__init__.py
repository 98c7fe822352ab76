"""Scores commands for saved pages by what their steps would do. It shares no rule with the extractor."""
