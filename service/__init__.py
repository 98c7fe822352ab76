"""FLIN's HTTP service and its playground. Installed as `flin_service`."""
