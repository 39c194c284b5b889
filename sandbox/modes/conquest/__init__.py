"""Conquest: teams fight over bases and towers, under their leaders or their players."""
