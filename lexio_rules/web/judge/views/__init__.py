"""The hand judge: `form` is built once into the page, and `result` fills it on each keystroke."""
