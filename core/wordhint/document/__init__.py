"""An open text: its language, its findings and its completions."""
