"""Values to pages: figures, sheets, keys and reports. Every page lists its slots."""
