# Bots that notice late and shoot wide. Each value is relative to the game's default, so it suits any game, and the
# classes keep their order.
format: 1
vision.fov_deg: {times: 0.9}
recognition.close_s: {times: 2}
recognition.medium_s: {times: 1.6}
recognition.far_s: {times: 1.4}
aim.reaction_s: {times: 1.6}
aim.accuracy: {times: 0.6}
aim.pause_s: {times: 1.5}
tracking.lag_s: {times: 1.4}
strafe.pace: {times: 0.7}
