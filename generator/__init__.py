"""SizeUp: who can hit what when fighters differ in size."""

__version__ = "1.2.0"
