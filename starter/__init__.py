"""The recipe that builds the starter counts."""
