"""Helpers for the tests and the benchmark. They are not part of the package."""
