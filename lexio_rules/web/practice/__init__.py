"""The practice table: matches against bots, with hints and a review of each round."""
