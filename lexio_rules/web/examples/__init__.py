"""The examples in the pages. The build draws each one, and the page draws it again once changed."""
