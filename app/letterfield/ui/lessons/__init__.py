"""The guided games."""
