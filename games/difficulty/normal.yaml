# The game's own defaults, for the values that easy and hard change.
format: 1
vision.fov_deg: {times: 1}
recognition.close_s: {times: 1}
recognition.medium_s: {times: 1}
recognition.far_s: {times: 1}
aim.reaction_s: {times: 1}
aim.accuracy: {times: 1}
aim.pause_s: {times: 1}
tracking.lag_s: {times: 1}
strafe.pace: {times: 1}
