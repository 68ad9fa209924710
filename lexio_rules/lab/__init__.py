"""What makes data: the weights, the measured figures, the puzzles and the conformance set."""
