"""The process in which the computer thinks, and the jobs that it is given."""
