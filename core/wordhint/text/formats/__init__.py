"""Readers that tell prose from markup and code, one module a format."""
