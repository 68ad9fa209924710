"""Reading what people write, and putting the rules' data into Korean and English."""
