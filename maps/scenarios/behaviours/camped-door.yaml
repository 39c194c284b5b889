about: A camper kills those who come through a door. After a few deaths, the others go round, throw, or go in together.
map:
  size: [70, 40]
  walls: [{from: [30, 0], to: [30, 18.5]}, {from: [30, 21.5], to: [30, 34]}]
  objects: [{kind: spawn, at: [60, 20], owner: NC}, {kind: spawn, at: [5, 20], owner: TR}]
seconds: 60
teams: {NC: 6}
set: {team.TR.aim.accuracy: 4, team.TR.loadout.ammunition: 10}
actors:
  - {name: camper, team: TR, at: [26, 10], facing: 65, order: hold, invulnerable: true}
expect:
  - {event: state, to: caution/round}
