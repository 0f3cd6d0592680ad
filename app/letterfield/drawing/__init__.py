"""How squares, sheets and tiles look. QPainter only, so the same code can draw on a screen or on paper."""
