"""From paths to text: walking, what is left out, and decoding."""
