"""Journey: the race to Indigo Plateau."""
