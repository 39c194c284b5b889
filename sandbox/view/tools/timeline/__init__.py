"""Going back in a fight: the timeline, bookmarks and what-if branches."""
