"""Puzzles: one a day, an endless run, and the reader's own mistakes."""
