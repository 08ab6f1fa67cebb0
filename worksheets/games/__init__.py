"""The rules of both games, as pure functions over frozen values."""
