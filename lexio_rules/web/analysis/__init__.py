"""The analysis board: what a hand can play, and what each move is worth."""
