"""What operators use: health checks, `/metrics` and the periodic clean-up."""
