"""Skirmish: two armies of pocket objects fight with coins. Numbers like S13 cite docs/rules/skirmish.md."""
