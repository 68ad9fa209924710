"""The things that an exercise or a drill can ask. Each holds a position and no answer."""
