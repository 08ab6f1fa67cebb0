"""These modules lay out the materials that a class cuts out: cards, a chart and flat blocks."""
