"""A finished game as one self-contained JSON file.

`format` defines the file, `spelling` parses one, `validation` checks it, and `text` describes it.
"""
