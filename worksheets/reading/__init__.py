"""Readers that turn users' files and typing into values."""
