"""How each installer is built and checked. The command is ../build_installers.py."""
