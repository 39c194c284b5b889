# What you save in the tuning panel goes here, on top of the values in game.yaml. For example:
#   class.marksman.aim.accuracy: {times: 2}
#   weapon.pump.damage: 20
format: 1
