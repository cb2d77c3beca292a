"""Journey's battles fought as short games of Arena (J34)."""
