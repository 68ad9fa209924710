"""The puzzle page's screens."""
