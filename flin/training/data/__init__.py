"""From the data sets to the batches of a training step."""
