"""These jobs mark exercises, keep the class book and report progress."""
