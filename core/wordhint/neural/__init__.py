"""The optional language model: installing it, and running it in a process of its own."""
