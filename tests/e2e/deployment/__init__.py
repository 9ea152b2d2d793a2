"""The wheel, the compose file and the documented production settings."""
