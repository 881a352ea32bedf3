"""The recipe for the word packs. `recipe.py` calls the other modules in order."""
