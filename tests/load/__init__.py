"""Benchmarks, which pytest does not run. Run each as `python -m tests.load.NAME`."""
