"""Turn responses into marks, marks into mastery, and mastery into the next sheet."""
