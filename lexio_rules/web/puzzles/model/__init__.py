"""Puzzles: what one is, how it is graded and explained, and a reader's progress."""
