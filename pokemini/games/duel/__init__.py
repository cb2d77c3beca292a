"""Duel: Pokémon cards against creatures, by the rules in docs/rules/duel.md."""
