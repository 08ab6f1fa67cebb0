"""Read and write `plan.toml`."""
