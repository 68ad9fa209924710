"""The course and the drills."""
