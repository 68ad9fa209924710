"""Reading hands as people write them: `tokens`, then `suits`, `ranges` and `digits`, in `parse`."""
