"""The scorekeeper's views."""
