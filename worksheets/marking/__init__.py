"""Responses to marks, marks to mastery, and mastery to the next sheet."""
