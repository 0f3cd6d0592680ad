"""The application: start-up, the window, its menus, and which screen each command leads to."""
