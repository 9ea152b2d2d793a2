#!/usr/bin/env python
"""The same as the installed `dobon` command."""

from dobon_project.cli import main

if __name__ == "__main__":
    main()
