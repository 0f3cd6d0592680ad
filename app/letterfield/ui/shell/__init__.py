"""What holds any screen: the stage, the guard on input, the curtain, and the link to the worker."""
