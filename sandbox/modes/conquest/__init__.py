"""Conquest: empires fight over bases and towers, under their aces or their players."""
