"""How each kind of page is laid out."""
