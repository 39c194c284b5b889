name: peek_and_throw
about: A bot hears a shot from behind a wall, steps out to look, and throws a grenade.
behaviours: [peek_and_throw]
seconds: 8
map:
  size: [60, 40]
  walls: [{from: [24, 0], to: [24, 21]}]
actors:
  - {name: thrower, team: TR, at: [20, 17]}
  - {name: lurker, team: NC, control: dummy, at: [40, 18], invulnerable: true}
script:
  - {t: 0.5, actor: lurker, fire_at: [58, 18], shots: 6}
expect:
  - {event: state, actor: thrower, to: peek_and_throw/peek, count: 1}
  - {event: state, actor: thrower, to: peek_and_throw/throw, count: 1}
  - {event: shot, actor: thrower, weapon: grenade, between: [1, 5]}
