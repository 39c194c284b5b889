about: Another game altogether, from a file. Five a side in a warehouse, with shotguns, a marksman and smoke.
game: breach
map: warehouse
teams: {police: 4, gang: 5}
actors:
  - {name: you, team: police, class: point, control: player, at: [10, 27], respawn: true}
