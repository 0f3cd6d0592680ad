"""The computer at Letraplay."""
