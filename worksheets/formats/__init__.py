"""These are the formats that we store, each with its version and its parser beside its writer."""
