"""Build time only: what puts the engine's output and its runtime into the site."""
