"""The widgets that every screen is made of. Sizes are given for a 1280x660 window, and scale with it."""
