"""Arena on screen: the battle, and choosing a team."""
