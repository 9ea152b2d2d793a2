"""Serializers, fields and response structs for sign-up, login and profiles.

Those of other resources are in the module of the endpoint that uses them.
"""
