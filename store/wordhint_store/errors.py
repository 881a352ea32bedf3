"""The error that users see when a store cannot be used."""


class StoreError(Exception):
    """A database or model file cannot be read or written. Its message names the file and the cause."""
