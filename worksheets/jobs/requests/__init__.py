"""A request holds all that its job depends on.

A field is stated here once, and each front end makes its control from it. A request's module loads
nothing heavy, so that help is shown at once.
"""
