"""Where counts are kept: the user's database, the starter packs and exported text files."""
