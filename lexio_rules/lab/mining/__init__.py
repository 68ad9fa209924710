"""Mining the puzzles, and cutting the stored set into the files that the page fetches."""
