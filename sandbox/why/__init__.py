"""Why a bot is not firing, not moving, and not following each of its other behaviours."""
