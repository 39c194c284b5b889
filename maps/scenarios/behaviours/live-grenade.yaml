about: A grenade rolls up to an ace's feet. It runs clear, within its leash.
map:
  size: [80, 50]
  walls: [{from: [29, 19], to: [29, 31], low: true}]
seconds: 5
set: {class.ace.live_grenade.chance: 1}
actors:
  - {name: leader, team: TR, class: ace, at: [40, 25], facing: 180, order: {defend: [40, 25]}}
  - {name: thrower, team: NC, control: dummy, at: [28, 25], crouched: true, invulnerable: true}
script: [{t: 0.5, actor: thrower, throw_at: [38, 25]}]
expect:
  - {event: state, actor: leader, to: flee_grenade/run}
  - {event: hit, target: leader, count: 0}
