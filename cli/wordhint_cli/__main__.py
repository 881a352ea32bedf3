"""`python -m wordhint_cli` is the `wordhint` command."""

from wordhint_cli.main import main

if __name__ == "__main__":
    main()
