"""A model folder: its manifest, its vocabulary, and the runtime that runs its networks."""
