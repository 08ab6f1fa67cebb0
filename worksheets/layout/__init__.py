"""These modules lay values out as pages: figures, sheets, keys and reports.

Every page lists its slots.
"""
