"""Benchmarks that run from a checkout, on scratch data. They are not shipped."""
