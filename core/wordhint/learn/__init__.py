"""Learning files into the store, and exporting and forgetting their counts."""
