"""Next words, and completions of a begun one."""
