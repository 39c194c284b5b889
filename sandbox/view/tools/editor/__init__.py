"""The editor of a fight's set-up, and of the orders in a running fight."""
