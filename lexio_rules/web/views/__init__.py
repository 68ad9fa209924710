"""HTML for the engine's data, used alike by the site's build and by the worker in the page."""
