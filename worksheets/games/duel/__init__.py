"""The duel: digits are called one at a time, and each player chooses their places."""
