"""What pages put in `{{ … }}`: tables, examples and facts, all drawn from the engine."""
