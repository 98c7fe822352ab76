"""The stages between a command and a result. Training builds its inputs with the same code."""
