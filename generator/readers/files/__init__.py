"""Bytes, JSON, YAML, XML and wildcards, before anything in them is a creature."""
