"""Builds the English lexicon from SCOWL, WordNet, lemminflect and the tables beside this file."""
