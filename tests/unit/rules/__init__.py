"""Tests of the rules engine, which need no database."""
