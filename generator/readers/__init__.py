"""Files and typed words to rule values. Each reader names the place and cause of a fault."""
