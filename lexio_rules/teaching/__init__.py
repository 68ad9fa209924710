"""Lessons, drills and the review of a played round."""
