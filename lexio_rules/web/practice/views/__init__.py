"""The practice table's screens: the set-up, the table, and a round's result with its review."""
