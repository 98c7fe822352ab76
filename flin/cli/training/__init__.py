"""What `flin train` does: one module for each kind of run."""
