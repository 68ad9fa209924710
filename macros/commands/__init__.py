"""Commands for the site's owner, each run by a target of the Makefile."""
