"""Fields to parameters, and parameters to forms with their submit buttons."""
