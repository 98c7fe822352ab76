"""The four components, defined once in torch."""
