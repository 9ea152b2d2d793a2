"""What streams read from the database."""
