"""Cards, packs and the files that players bring."""
