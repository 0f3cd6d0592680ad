"""What is a word, why not, what it means, and how familiar it is."""
