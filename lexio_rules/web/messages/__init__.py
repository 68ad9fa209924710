"""The messages of the site and its tools, in the same form as `text/messages`."""
