"""These modules check the ships that pupils wrote, and report on them."""
