"""What is drawn in screen space over the fight: status, feed, map, labels and help."""
