"""The drill: clients play on the compose stack while its containers are killed and frozen."""
