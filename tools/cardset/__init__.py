"""The generator of the shipped Pokémon and attack cards."""
