about: A defender is shot from farther than it can see. It gets behind the nearest wall, and keeps its post.
map:
  size: [100, 40]
  walls: [{from: [76, 23], to: [76, 30]}]
seconds: 8
set: {vision.range_m: 40, aim.recoil_deg: 0, under_fire.chance: 1}
actors:
  - {name: defender, team: NC, at: [80, 20], facing: 180, invulnerable: true, order: {defend: [80, 20]}}
  - {name: sniper, team: TR, control: dummy, at: [15, 20]}
script:
  - {t: 1, actor: sniper, fire_at: defender, shots: 2}
  - {t: 2, actor: sniper, fire_at: defender, shots: 2}
  - {t: 3, actor: sniper, fire_at: defender, shots: 2}
  - {t: 4, actor: sniper, fire_at: defender, shots: 2}
expect:
  - {event: state, actor: defender, to: take_cover/hide}
