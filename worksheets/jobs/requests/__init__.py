"""What each job depends on. A field is stated here once, and each door makes its control from it.

A request's module loads nothing heavy, so that help is shown at once.
"""
