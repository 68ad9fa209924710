"""Training for the master bot: `python -m macros.training`."""
