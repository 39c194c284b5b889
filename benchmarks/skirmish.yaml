# Two teams of 500 on a small field, so that most bots are in a firefight at any time.
format: 1
name: Dense skirmish
teams: {TR: 500, NC: 500}
map:
  size: [240, 180]
  objects:
    - {kind: spawn, at: [30, 45], radius: 22, owner: TR}
    - {kind: spawn, at: [30, 135], radius: 22, owner: TR}
    - {kind: spawn, at: [210, 45], radius: 22, owner: NC}
    - {kind: spawn, at: [210, 135], radius: 22, owner: NC}
    - {kind: rock, at: [80, 25], radius: 2}
    - {kind: rock, at: [100, 95], radius: 3}
    - {kind: rock, at: [140, 85], radius: 3}
    - {kind: rock, at: [160, 155], radius: 2}
    - {kind: rock, at: [120, 45], radius: 2}
    - {kind: rock, at: [120, 135], radius: 2}
  walls:
    - {from: [75, 54], to: [75, 66]}
    - {from: [75, 114], to: [75, 126], low: true}
    - {from: [95, 29], to: [95, 41], low: true}
    - {from: [95, 139], to: [95, 151]}
    - {from: [165, 114], to: [165, 126]}
    - {from: [165, 54], to: [165, 66], low: true}
    - {from: [145, 139], to: [145, 151], low: true}
    - {from: [145, 29], to: [145, 41]}
