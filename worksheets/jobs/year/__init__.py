"""These modules plan a school year and print it."""
