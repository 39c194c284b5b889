about: A parked buggy is in a bot's line of fire. It holds its fire, steps aside, and then shoots.
map:
  size: [70, 40]
  objects: [{kind: vehicle, name: buggy, model: harasser, at: [27, 20], owner: TR}]
seconds: 6
set: {combat.advance_pace: 0, strafe.drift: 0, line_of_fire.chance: 1, chaos.level: 0}
actors:
  - {name: rifleman, team: TR, at: [20, 20], facing: 0}
  - {name: mark, team: NC, control: dummy, at: [45, 20], invulnerable: true}
expect:
  - {event: state, actor: rifleman, to: combat/reposition}
  - {event: hit, target: mark}
