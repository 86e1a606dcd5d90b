"""Views to Markdown pages, and those pages to a site. The only place that imports MkDocs."""
