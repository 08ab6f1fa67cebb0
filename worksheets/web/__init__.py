"""The app: one front end, answered by `api.py` through a local server or inside the browser."""
