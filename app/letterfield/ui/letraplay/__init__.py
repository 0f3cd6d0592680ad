"""Letraplay on screen."""
