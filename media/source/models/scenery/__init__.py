"""Ornaments, houses and fish: what a level is decorated with."""
