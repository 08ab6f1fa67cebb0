"""Plan a school year: its days, the lessons on them, and who plays whom."""
