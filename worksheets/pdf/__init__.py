"""Sheets to pages: a drawing, the figures put on it, the pages made of them, the document."""
