"""What pages put in `{{ … }}`: tables, examples and facts, all drawn from the engine.

A macro takes the page's `Context` first, which a page leaves out, and returns HTML. Each module
lists its own in one of two ways:

- `MACROS` are for any page. The docstring of each ends with samples, one `{{ … }}` a paragraph,
  which the writing guide's gallery shows beside their output.
- `PAGE_MACROS` draw a part of one particular page, and stay out of the gallery.
"""
