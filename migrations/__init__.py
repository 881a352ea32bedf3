"""The Alembic migrations of the user's database, installed as `wordhint_migrations`."""
