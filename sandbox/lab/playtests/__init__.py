"""The report on playtests: one page, and tables for a spreadsheet."""
