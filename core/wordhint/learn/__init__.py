"""Learning files into the store, and what follows from it: loading, exporting and forgetting counts."""
