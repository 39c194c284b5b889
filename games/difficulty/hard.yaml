# Bots that notice early and shoot straight. Each value is relative to the game's default, so it suits any game, and
# the classes keep their order.
format: 1
vision.fov_deg: {times: 1.25}
recognition.close_s: {times: 0.6}
recognition.medium_s: {times: 0.55}
recognition.far_s: {times: 0.6}
aim.reaction_s: {times: 0.65}
aim.accuracy: {times: 2.4}
aim.pause_s: {times: 0.45}
tracking.lag_s: {times: 0.35}
strafe.pace: {times: 1.1}
