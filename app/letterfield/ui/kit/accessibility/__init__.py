"""What a screen reader finds inside the boards, each of which is painted as one widget."""
