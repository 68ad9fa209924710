"""The hand judge."""
