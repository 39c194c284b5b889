"""A scenario that uses most of the format."""

SCENARIO = """\
map:
  size: [120, 60]
  walls:
    - {from: [40, 0], to: [40, 28]}
    - {from: [20, 10], to: [20, 14], low: true, thickness: 1}
  objects:
    - {kind: door, name: gate, from: [40, 28], to: [40, 32], owner: NC, site: keep}
    - {kind: console, name: keep, at: [100, 30], owner: NC}
    - {kind: spawn, at: [5, 30], radius: 4, owner: TR}
    - {kind: vehicle, name: tank, model: prowler, at: [15, 50], owner: TR}
mode: skirmish
seed: 1
seconds: 20
set: {vision.fov_deg: 75}
teams: {TR: 20}
actors:
  - {name: guard, team: NC, class: basic, at: [50, 30], facing: 0, order: hold}
  - {name: mark, team: TR, control: dummy, at: [80, 30], facing: 180, invulnerable: true}
  - {name: pal, team: TR, control: player, order: {follow: mark}}
script:
  - {t: 2, actor: mark, move_to: [80, 50]}
  - {t: 6, actor: mark, fire_at: [60, 5], shots: 5}
  - {t: 8, actor: mark, kill: guard}
  - {t: 8, actor: mark, say: VWV}
  - {t: 9, set: {recognition: {far_s: [1, 3]}}}
expect:
  - {event: spot, actor: guard, level: full, between: [0.3, 1.0]}
  - {event: door, object: gate, open: no, count: 0}
  - {event: shot, n: 3}
  - {event: tune, key: recognition.far_s, value: [1, 3]}
"""
