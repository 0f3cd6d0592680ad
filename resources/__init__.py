"""Data that ships with Letterfield: dictionaries, tile sets, fonts, and their licences."""
