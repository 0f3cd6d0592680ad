"""What both games and the lexicon stand on."""
