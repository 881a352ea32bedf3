"""The recipe for the detection pack; `assembly.build` runs it."""
