"""Dictionaries of languages with conjugations, from their Hunspell word lists."""
