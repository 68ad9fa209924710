"""Long simulations and their stored results. `python -m macros.simulations` runs them."""
