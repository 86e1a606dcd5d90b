"""What to show, in no format yet. Pages, PDFs and the terminal all present these."""
