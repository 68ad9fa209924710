"""Python that runs inside Pyodide before the engine does."""
