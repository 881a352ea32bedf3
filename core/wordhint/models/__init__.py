"""Finding and loading starter packs and learned counts."""
