"""How each language sounds, for suggesting what a misspelling meant."""
