"""One handler for each kind of follow-up. A handler gives None for a turn that it can make nothing of."""
