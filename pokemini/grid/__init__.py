"""Cells, range, sight and paths on a square grid."""
