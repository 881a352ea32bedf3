"""Does a preposition attach to the verb or to the noun?"""
