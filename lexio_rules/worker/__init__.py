"""The door from the page to the widgets."""
