"""The numbers game, Αριθμοναυμαχία."""
