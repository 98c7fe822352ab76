"""Readers that turn each data set into `Example`s."""
