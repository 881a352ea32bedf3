"""Which genre does a script belong to?"""
