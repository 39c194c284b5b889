about: Six a side among rooms and doorways, where the bots' movement is measured against people's.
map: rooms
seconds: 240
actors:
  - {name: you, team: TR, class: vet, control: player, at: [7, 24], respawn: true}
  - {name: runner, team: TR, class: vet, respawn: true}
  - {name: raider, team: TR, class: vet, respawn: true}
  - {name: rover, team: TR, class: vet, respawn: true}
  - {name: anchor, team: TR, class: vet, order: {defend: [23, 10]}, respawn: true}
  - {name: lurker, team: TR, class: vet, order: {defend: [22, 46]}, respawn: true}
  - {name: hunter, team: NC, class: vet, respawn: true}
  - {name: ranger, team: NC, class: vet, respawn: true}
  - {name: stalker, team: NC, class: vet, respawn: true}
  - {name: keeper, team: NC, class: vet, order: {defend: [57, 11]}, respawn: true}
  - {name: warden, team: NC, class: vet, order: {defend: [57, 45]}, respawn: true}
  - {name: sentry, team: NC, class: vet, order: {defend: [44, 24]}, respawn: true}
