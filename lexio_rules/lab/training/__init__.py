"""Training for the master bot: `python -m lexio_rules.lab.training`."""
