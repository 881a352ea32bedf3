"""The `wordhint` command."""
