"""The isolation benchmark: one table plays steadily while others load the service."""
