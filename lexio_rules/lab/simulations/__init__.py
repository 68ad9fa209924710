"""Long simulations and their stored results. `python -m lexio_rules.lab.simulations` runs them."""
