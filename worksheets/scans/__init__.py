"""This package reads from pixels what each slot holds, and how surely. It knows no mathematics."""
