"""The dailies: the calendar, and how each is put into words."""
