"""A file for each `BotSystem`: thinking that spans bots or lives. A new file here needs no other wiring."""
