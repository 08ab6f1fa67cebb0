"""What a teacher asks for: a class set, a report, a year. The commands call these."""
