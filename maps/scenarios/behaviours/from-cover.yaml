about: One vet fights over a low wall and another round a corner. Both peek, fire, duck and reload.
map:
  size: [70, 40]
  walls: [{from: [47, 23], to: [47, 29], low: true}, {from: [47, 8], to: [47, 15]}]
seconds: 15
set: {class.vet.cover.chance: 1, cover.stay_s: 20, chaos.level: 0}
actors:
  - {name: over, team: NC, class: vet, at: [50, 22], facing: 180}
  - {name: round, team: NC, class: vet, at: [50, 17.5], facing: 180}
  - {name: mark, team: TR, control: dummy, at: [20, 20], invulnerable: true}
expect:
  - {event: state, actor: over, to: combat/duck}
  - {event: state, actor: round, to: combat/duck}
  - {event: hit, target: mark}
