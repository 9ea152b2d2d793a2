"""A finished game as one self-contained JSON file.

`format` defines the file, `validation` reads and checks one, and `text` describes one in words.
"""
