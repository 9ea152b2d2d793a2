"""The Django project: settings, entry points, and the packages that wire the apps together.

`core` is the library that the apps import. Every other package here may import the apps.
"""
