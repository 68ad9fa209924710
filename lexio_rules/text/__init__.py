"""Reading what people write, and putting the rules' data into each language."""
