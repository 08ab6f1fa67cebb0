"""`plan.toml`."""
