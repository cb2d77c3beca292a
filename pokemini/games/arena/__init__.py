"""Arena: Pokémon miniatures on a grid. Rule numbers (A1 to A39) cite docs/rules/arena.md."""
