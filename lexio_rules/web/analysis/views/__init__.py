"""The board's two halves: the position as the reader gives it, and the answer."""
