"""The database: its tables, migrations, backups and erasure."""
