"""Hands and verdicts as SVG pictures that need nothing else to be shown."""
