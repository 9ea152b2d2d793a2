"""Reads for tables that have not started: the public list, who may do what, and finding players."""
