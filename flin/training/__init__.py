"""The networks in torch, their data, the training loop and the export. Needs the `train` extra."""
