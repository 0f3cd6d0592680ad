"""The Print panel."""
