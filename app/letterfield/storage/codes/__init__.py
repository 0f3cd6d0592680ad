"""A game as a short code that can be sent in any message: see docs/codes.md."""
