"""Markup to `Page`: names, controls, grouping into actions, selectors. Knows no model."""

from flin.page.extraction import extract
from flin.page.page import Page

__all__ = ["Page", "extract"]
