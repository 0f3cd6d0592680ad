"""WordSpot: spend your tokens on words in a field of letter tiles. Rules W1-W10 are in docs/rules.md."""
