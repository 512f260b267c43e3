"""Benchmarks. `python -m benchmarks` runs them all; each also runs alone, as in `python -m benchmarks.years`."""
