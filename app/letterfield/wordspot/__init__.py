"""WordSpot: spend your tokens on words in a field of letter tiles. Rules W1-W11 are in docs/rules.md."""
