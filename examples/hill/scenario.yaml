name: hill
about: Two teams fight for a hill. TR starts nearer, and takes it first.
behaviours: [hill]
mode: hill
seconds: 30
map:
  size: [120, 60]
  walls: [{from: [38, 20], to: [38, 40]}, {from: [82, 10], to: [82, 50]}]
  areas: [{from: [54, 24], to: [66, 36], surface: dirt, label: hill}]
  objects:
    - {kind: spawn, at: [28, 30], owner: TR}
    - {kind: spawn, at: [112, 30], owner: NC}
teams: {TR: 4, NC: 4}
expect:
  - {event: hill_taken, team: TR, between: [0, 15]}
