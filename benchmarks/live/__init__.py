"""Runs FLIN on live applications and component libraries. docs/reports/live.md gives the method."""
