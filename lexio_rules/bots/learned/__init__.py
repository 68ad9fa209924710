"""What the master has learned by self-play: the value of a move, and a reading of opponents."""
