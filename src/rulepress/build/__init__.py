"""The build: a short list of named steps, and the safe write."""
