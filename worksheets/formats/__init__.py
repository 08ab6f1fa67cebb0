"""What we store, each format with its version, and its parser beside its writer."""
