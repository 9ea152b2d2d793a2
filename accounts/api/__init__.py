"""The accounts app's endpoints, one module for each resource, and its DRF authentication."""
