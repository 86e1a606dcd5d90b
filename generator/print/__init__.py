"""Views to PDFs and preview pictures, set by Typst."""
