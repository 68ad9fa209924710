"""Everything that knows about MkDocs, or about packing the site's files."""
