"""What Pyodide runs first, and the door from the page to the widgets."""
