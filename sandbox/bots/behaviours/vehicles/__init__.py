"""Getting, driving, riding, repairing and attacking vehicles."""
