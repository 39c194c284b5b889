# Small fights, by name, each in the form of a scenario file. witnesses.csv says which keys each one shows.
a MAX dies some time after a warning:
  seconds: 3
  map: {size: [160, 100]}
  set: {respawn.wait_s: 0.2, respawn.bot_delay_s: 0}
  actors: [{name: m, team: TR, at: [20, 50], class: max, order: hold, respawn: true}, {name: c, team: TR, control: dummy, at: [24, 50]}]
  script: [{t: 0.1, actor: c, say: VWV}, {t: 2, kill: m}]
a MAX hears one warning and then another:
  seconds: 9
  map: {size: [160, 100], objects: [{kind: terminal, name: t, at: [18, 50], owner: TR}]}
  actors: [{name: m, team: TR, at: [20, 50], class: max, order: {defend: [20, 50]}}, {name: c, team: TR, control: dummy, at: [24, 50]}]
  script: [{t: 0.1, actor: c, say: VWV}, {t: 4.5, actor: c, say: VWA}]
a MAX slips away from an ace:
  map: {size: [200, 100], walls: [{from: [66, 53], to: [66, 75]}]}
  actors: [{name: hunter, team: TR, class: ace, at: [30, 50]}, {name: prey, team: NC, class: max, control: dummy, at: [70, 50], invulnerable: true}]
  script: [{t: 1.5, actor: prey, move_to: [70, 72]}]
  seconds: 7
a base flips after the hold with its doors terminals and spawns:
  map: {size: [120, 60], walls: [{from: [40, 0], to: [40, 28]}, {from: [40, 32], to: [40, 60]}], objects: [{kind: door, name: gate, from: [40, 28], to: [40, 32], owner: NC}, {kind: terminal, name: guns, at: [60, 10], owner: NC}, {kind: console, name: keep, at: [100, 30], owner: NC}, {kind: spawn, name: bunks, at: [100, 50], owner: NC}, {kind: spawn, name: camp, at: [5, 30], owner: TR}]}
  actors: [{name: a, team: TR, class: hacker, at: [90, 30]}]
  set: {hack.console_s: 2, capture.hold_s: 6}
  seconds: 14
a basic bot is killed again and again:
  map: {size: [200, 80], walls: [{from: [180, 12], to: [180, 2]}, {from: [180, 2], to: [190, 2]}, {from: [190, 2], to: [190, 12]}, {from: [190, 12], to: [180, 12]}, {from: [180, 78], to: [180, 68]}, {from: [180, 68], to: [190, 68]}, {from: [190, 68], to: [190, 78]}, {from: [190, 78], to: [180, 78]}]}
  actors: [{name: vet, team: TR, class: basic, at: [20, 40], order: hold, respawn: true}, {name: killer, team: NC, class: basic, at: [185, 7], control: dummy}, {name: other-0, team: NC, class: basic, at: [182, 73], control: dummy}, {name: other-1, team: NC, class: basic, at: [184, 73], control: dummy}]
  script: [{t: 0.1, actor: killer, kill: vet}, {t: 0.6, actor: killer, kill: vet}, {t: 1.1, actor: killer, kill: vet}, {t: 2.5, actor: vet, kill: other-0}, {t: 2.6, actor: vet, kill: other-1}]
  set: {respawn.wait_s: 0.3, respawn.bot_delay_s: 0, attitude.hunt_chance: 1, hack.console_s: 1}
  seconds: 2
a basic bot runs at the target with one held drift:
  map: {size: [200, 120]}
  actors: [{name: bot, team: TR, class: basic, at: [20, 60]}, {name: mark, team: NC, control: dummy, at: [65, 60], invulnerable: true}]
  set: {chaos.level: 0, steer.wander_deg: 0}
  seconds: 7
a basic soldier tries to mend:
  seconds: 3
  map: {size: [160, 100], objects: [{kind: vehicle, name: car, model: harasser, at: [40, 50], owner: TR, health: 10}]}
  set: {weapon.gauss.damage: 40, armour.standard.direct: 40}
  actors: [{name: a, team: TR, control: dummy, at: [20, 50]}, {name: b, team: TR, control: dummy, at: [21, 50], health: 50}, {name: c, team: TR, control: dummy, at: [40, 52]}, {name: d, team: TR, control: dummy, at: [60, 50]}, {name: e, team: TR, control: dummy, at: [61, 50]}, {name: foe, team: NC, control: dummy, at: [61, 60]}, {name: rider, team: TR, control: dummy, at: [40, 47.5]}]
  script: [{t: 0.05, actor: a, use: b}, {t: 0.05, actor: c, use: car}, {t: 0.05, actor: foe, fire_at: e}, {t: 0.5, actor: d, use: e}, {t: 2.5, actor: foe, fire_at: e}]
a basic soldier tries to repair:
  seconds: 2
  map: {size: [160, 100], objects: [{kind: vehicle, name: car, model: lightning, at: [40, 50], owner: TR, health: 5}]}
  actors: [{name: c, team: TR, control: dummy, at: [43, 50]}, {name: d, team: TR, control: dummy, at: [40, 47.5]}, {name: foe, team: NC, control: dummy, at: [38.5, 70]}]
  script: [{t: 0.05, actor: d, use: car}, {t: 0.1, actor: c, use: car}, {t: 1, actor: foe, fire_at: car, shots: 5}]
a battered tank falls back:
  seconds: 10
  map: {size: [160, 100], objects: [{kind: vehicle, name: car, model: lightning, at: [80, 50], owner: TR, health: 800}]}
  set: {class.driver.skill.vehicle_per_s: 0}
  actors: [{name: a, team: TR, at: [80, 52.5], class: driver, order: {attack: [150, 50]}}, {name: x, team: NC, control: dummy, at: [125, 50], invulnerable: true, class: av}]
  script: [{t: 0.1, actor: x, slot: 2}, {t: 2.5, actor: x, fire_at: car}]
a bearer shuns a heavily guarded supply:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}, {kind: mana, name: s, at: [40, 47]}]}
  actors: [{name: a, team: TR, at: [40, 40], carrying: TR, mana: 0}, {name: e0, team: NC, at: [35, 52], control: dummy, invulnerable: true}]
  script: [{t: 0, set: {move.run_m_s: 0.5}}, {t: 1, set: {move.run_m_s: 7.5}}]
  set: {light.warm_up_s: 120, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0}
  seconds: 3
a bearer shuns a heavily guarded supply 2:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}, {kind: mana, name: s, at: [40, 47]}]}
  actors: [{name: a, team: TR, at: [40, 40], carrying: TR, mana: 0}, {name: e0, team: NC, at: [35, 52], control: dummy, invulnerable: true}, {name: e1, team: NC, at: [36, 52], control: dummy, invulnerable: true}]
  script: [{t: 0, set: {move.run_m_s: 0.5}}, {t: 1, set: {move.run_m_s: 7.5}}]
  set: {light.warm_up_s: 120, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0}
  seconds: 3
a bot ducks at a blast nearby but not at one far off:
  map: {size: [100, 60]}
  actors: [{name: bot, team: NC, at: [20, 30], order: hold}, {name: friend, team: NC, control: dummy, at: [40, 30]}]
  script: [{t: 0, actor: friend, throw_at: [28, 30]}]
  set: {chaos.flinch_chance: 1}
  seconds: 3
a bot gunner repairs under fire:
  seconds: 9
  map: {size: [160, 100], objects: [{kind: vehicle, name: car, model: harasser, at: [20, 50], owner: TR}]}
  set: {weapon.gauss.vehicle_damage: 750, vision.range_m: 5, hearing.sharpness: 0}
  actors: [{name: a, team: TR, control: dummy, at: [20, 52]}, {name: b, team: TR, at: [20, 47], class: support}, {name: foe, team: NC, control: dummy, at: [20, 95], joined: false}]
  script: [{t: 0.05, actor: a, use: car}, {t: 0.2, actor: a, say: VNG}, {t: 3, actor: foe, join: true}, {t: 3.1, actor: foe, fire_at: car}, {t: 8, actor: foe, fire_at: car, shots: 1}]
a bot is shot from the side again and again:
  seconds: 5
  map: {size: [160, 100]}
  set: {shot_at.turn_chance: 0.3}
  actors: [{name: a, team: TR, at: [20, 50], order: hold, invulnerable: true}, {name: x, team: NC, control: dummy, at: [30, 50], invulnerable: true}, {name: y, team: NC, control: dummy, at: [20, 70], invulnerable: true}]
  script: [{t: 1, actor: y, fire_at: a, shots: 30}]
a bot leads a runner but imperfectly:
  map: {size: [200, 100]}
  actors: [{name: guard, team: TR, class: basic, at: [10, 50], order: hold}, {name: mark, team: NC, control: dummy, at: [35, 50], invulnerable: true}]
  script: [{t: 0, actor: mark, move_to: [35, 65]}, {t: 4, actor: mark, move_to: [35, 35]}, {t: 8, actor: mark, move_to: [35, 65]}, {t: 12, actor: mark, move_to: [35, 35]}, {t: 16, actor: mark, move_to: [35, 65]}, {t: 20, actor: mark, move_to: [35, 35]}, {t: 24, actor: mark, move_to: [35, 65]}, {t: 28, actor: mark, move_to: [35, 35]}, {t: 32, actor: mark, move_to: [35, 65]}, {t: 36, actor: mark, move_to: [35, 35]}, {t: 40, actor: mark, move_to: [35, 65]}, {t: 44, actor: mark, move_to: [35, 35]}, {t: 48, actor: mark, move_to: [35, 65]}, {t: 52, actor: mark, move_to: [35, 35]}, {t: 56, actor: mark, move_to: [35, 65]}]
  set: {chaos.level: 0, loadout.ammunition: 10, tracking.lead: 0}
  seconds: 60
a bot may go around for an angle:
  map: {size: [120, 80], walls: [{from: [60, 36], to: [60, 48]}]}
  actors: [{name: guard, team: NC, at: [35, 40], facing: 180, invulnerable: true}, {name: mark, team: TR, control: dummy, at: [64, 42], invulnerable: true}]
  script: [{t: 0, actor: mark, fire_at: [110, 42], shots: 4}]
  set: {investigate.circle_chance: 1, investigate.circle_m: 40}
  seconds: 12
a bot on hold sees a tank:
  seconds: 3
  map: {size: [160, 100], objects: [{kind: vehicle, name: car, model: harasser, at: [40, 46], owner: NC}]}
  actors: [{name: a, team: TR, at: [20, 50], order: hold}, {name: x, team: NC, control: dummy, at: [60, 55], invulnerable: true}, {name: t, team: NC, control: dummy, at: [40, 48]}]
  script: [{t: 0.05, actor: t, use: car}]
a bot says that it cannot reach a goal and does something else:
  map: {size: [100, 60], walls: [{from: [50, 0], to: [50, 60]}]}
  actors: [{name: runner, team: TR, at: [25, 30], order: {goto: [75, 30]}}]
  seconds: 30
a bot that fights beside a wall does not jitter against it:
  map: {size: [100, 60], walls: [{from: [5, 30], to: [95, 30]}]}
  actors: [{name: fighter, team: TR, at: [30, 30.8], class: vet}, {name: mark, team: NC, at: [55, 31], control: dummy, invulnerable: true}]
  seconds: 12
a bot that wants cover and has none backs off once and fights on:
  map: {size: [200, 200]}
  actors: [{name: bot, team: TR, class: vet, at: [100, 100], health: 20, invulnerable: true}, {name: mark, team: NC, control: dummy, at: [120, 100], invulnerable: true}]
  script: [{t: 0, actor: mark, fire_at: bot, shots: 200}]
  set: {class.vet.skill.heal_per_s: 0, chaos.grenades_per_min: 0}
  seconds: 14
a bot under fire by cover:
  seconds: 6
  map: {size: [160, 100], walls: [{from: [22, 52], to: [22, 56]}]}
  set: {vision.range_m: 40, chaos.pressure_per_miss: 0.5, chaos.grenades_per_min: 0}
  actors: [{name: a, team: TR, at: [20, 50], invulnerable: true}, {name: x, team: NC, control: dummy, at: [45, 50], invulnerable: true}]
  script: [{t: 0.5, actor: x, fire_at: [0, 51.5], shots: 30}, {t: 4, actor: x, place: [150, 95]}]
a bot warns of a fortress that it sees is full of enemies:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: a, team: TR, at: [90, 40], role: fortress}, {name: m, team: TR, at: [30, 40], control: dummy, carrying: TR}, {name: e0, team: NC, at: [102, 36], control: dummy, invulnerable: true}, {name: e1, team: NC, at: [102, 40], control: dummy, invulnerable: true}, {name: e2, team: NC, at: [102, 44], control: dummy, invulnerable: true}]
  set: {light.warm_up_s: 120, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0}
  seconds: 2
a buggy is left in the field:
  seconds: 9
  map: {size: [160, 100], objects: [{kind: vehicle, name: car, model: harasser, at: [20, 50], owner: TR}]}
  actors: [{name: a, team: TR, control: dummy, at: [20, 52]}]
  script: [{t: 0.05, actor: a, use: car}, {t: 0.1, actor: a, move_to: [42, 50]}, {t: 2.6, actor: a, place: [20, 52]}, {t: 8.8, actor: a, use: car}]
a buggy passes behind a bot:
  map: {size: [100, 60], objects: [{kind: vehicle, name: car, model: harasser, at: [20, 20], owner: TR}]}
  seconds: 4
  actors: [{name: driver, team: TR, control: dummy, at: [20, 22]}, {name: bot, team: NC, at: [30, 45], facing: 90, order: hold}]
  script: [{t: 0.05, actor: driver, use: car}, {t: 0.1, actor: driver, move_to: [40, 20]}, {t: 1.5, actor: driver, move_to: [60, 5]}]
a busy medic hears a call:
  seconds: 6
  map: {size: [160, 100]}
  actors: [{name: m, team: TR, at: [20, 50], class: vet}, {name: c, team: TR, control: dummy, at: [10, 50]}, {name: x, team: NC, control: dummy, at: [35, 50], invulnerable: true}]
  script: [{t: 1, actor: c, say: VVV}, {t: 2.5, kill: x}]
a corpse in view goes straight to threat:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}]}
  actors: [{name: a, team: NC, at: [50, 50], order: hold, facing: 0}, {name: b, team: NC, at: [70, 50], order: hold}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, kill: b}]
  seconds: 3
a crouched exchange by low cover:
  map: {size: [200, 40], walls: [{from: [26, 26], to: [26, 34], low: true}]}
  seconds: 3
  set: {loadout.health: 1000}
  actors: [{name: a, team: TR, control: dummy, at: [10, 20], crouched: true}, {name: b, team: NC, control: dummy, at: [30, 20], crouched: true}, {name: c, team: TR, control: dummy, at: [10, 30]}, {name: d, team: NC, control: dummy, at: [28, 30], crouched: true}, {name: e, team: TR, control: dummy, at: [10, 10]}, {name: friend, team: TR, control: dummy, at: [20, 10]}, {name: f, team: NC, control: dummy, at: [130, 10]}]
  script: [{t: 0.05, actor: a, fire_at: b, shots: 8}, {t: 0.05, actor: c, fire_at: d}, {t: 0.05, actor: e, fire_at: f}, {t: 1.6, actor: a, fire_at: b, shots: 8}]
a crowd spreads over the gaps:
  map: {size: [100, 60], walls: [{from: [50, 0], to: [50, 12]}, {from: [50, 15], to: [50, 25]}, {from: [50, 26], to: [50, 44]}, {from: [50, 47], to: [50, 60]}]}
  actors: [{name: a0, team: TR, at: [8, 28], order: {goto: [90, 30]}}, {name: a1, team: TR, at: [10, 28], order: {goto: [90, 30]}}, {name: a2, team: TR, at: [12, 28], order: {goto: [90, 30]}}, {name: a3, team: TR, at: [14, 28], order: {goto: [90, 30]}}, {name: a4, team: TR, at: [16, 28], order: {goto: [90, 30]}}, {name: a5, team: TR, at: [8, 30], order: {goto: [90, 30]}}, {name: a6, team: TR, at: [10, 30], order: {goto: [90, 30]}}, {name: a7, team: TR, at: [12, 30], order: {goto: [90, 30]}}, {name: a8, team: TR, at: [14, 30], order: {goto: [90, 30]}}, {name: a9, team: TR, at: [16, 30], order: {goto: [90, 30]}}, {name: a10, team: TR, at: [8, 32], order: {goto: [90, 30]}}, {name: a11, team: TR, at: [10, 32], order: {goto: [90, 30]}}, {name: a12, team: TR, at: [12, 32], order: {goto: [90, 30]}}, {name: a13, team: TR, at: [14, 32], order: {goto: [90, 30]}}, {name: a14, team: TR, at: [16, 32], order: {goto: [90, 30]}}]
  set: {route.spread: true}
  seconds: 8
a damaged tank meets an enemy:
  seconds: 7
  map: {size: [160, 100], objects: [{kind: vehicle, name: car, model: lightning, at: [40, 50], owner: TR, health: 800}]}
  actors: [{name: a, team: TR, at: [40, 52.5], class: driver, order: {attack: [120, 50]}}, {name: x, team: NC, control: dummy, at: [100, 50], invulnerable: true, class: max}]
  script: [{t: 2, actor: x, fire_at: car, shots: 12}]
a defence hurts only enemies and dies down:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: a, team: TR, at: [60, 40], control: dummy}, {name: b, team: NC, at: [61, 40], control: dummy}]
  script: [{t: 0, actor: a, drop: fire}]
  set: {light.warm_up_s: 120, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0, magic.defence_s: 2}
  seconds: 4
a door opens behind a bot:
  seconds: 1
  map: {size: [160, 100], objects: [{kind: door, name: d, from: [20, 48], to: [20, 52], owner: NC}]}
  actors: [{name: a, team: NC, control: dummy, at: [21, 50]}, {name: b, team: TR, at: [30, 50], order: hold}]
a door opens for its owner and closes behind:
  map: {size: [120, 60], walls: [{from: [40, 0], to: [40, 28]}, {from: [40, 32], to: [40, 60]}], objects: [{kind: door, name: gate, from: [40, 28], to: [40, 32], owner: NC}, {kind: terminal, name: guns, at: [60, 10], owner: NC}, {kind: console, name: keep, at: [100, 30], owner: NC}, {kind: spawn, name: bunks, at: [100, 50], owner: NC}, {kind: spawn, name: camp, at: [5, 30], owner: TR}]}
  actors: [{name: a, team: NC, control: dummy, at: [30, 30]}]
  script: [{t: 0, actor: a, move_to: [50, 30]}]
  seconds: 8
a driver leaves the players vehicle alone for a while:
  map: {size: [200, 100], objects: [{kind: vehicle, name: car, model: lightning, at: [30, 50], owner: TR, facing: 0}]}
  actors: [{name: you, team: TR, control: player, at: [30, 53]}, {name: driver, team: TR, class: driver, at: [20, 50], order: {defend: [20, 50]}}]
  script: [{t: 0, actor: you, use: car}, {t: 1, actor: you, use: car}]
  set: {motor_pool.keep_s: 6}
  seconds: 10
a driver takes a parked vehicle but not the enemys or a comrades:
  map: {size: [200, 100], objects: [{kind: vehicle, name: car, model: vanguard, at: [30, 50], owner: TR, facing: 0}, {kind: vehicle, name: theirs, model: lightning, at: [20, 45], owner: NC, facing: 0}]}
  actors: [{name: d0, team: TR, class: driver, at: [10, 40], order: {attack: [190, 50]}}, {name: d1, team: TR, class: driver, at: [10, 42], order: {attack: [190, 50]}}]
  set: {voice.range_m: 1}
  seconds: 6
a driver who loses its vehicle waits out the cooldown:
  map: {size: [200, 100], objects: [{kind: terminal, name: garage, at: [20, 45], pad: [35, 50], owner: TR}, {kind: spawn, at: [10, 50], radius: 2, owner: TR}]}
  actors: [{name: driver, team: TR, class: driver, at: [10, 50], order: {defend: [10, 50]}, respawn: true}]
  script: [{t: 3, kill: driver}]
  set: {fleet.buggy: 0, fleet.tank: 0, fleet.transport: 0, fleet.mobile_spawn: 0, fleet.aircraft: 0, motor_pool.cooldown_s: 15, driving.abandoned_s: 5, respawn.bot_delay_s: 2}
  seconds: 10
a dropped light goes back to its shrine:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: a, team: TR, at: [50, 40], control: dummy, carrying: TR}]
  script: [{t: 0.5, kill: a}]
  set: {light.warm_up_s: 120, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0, light.return_s: 2}
  seconds: 3
a duel:
  map: range
  mode: duel
  seconds: 8
  set: {duel.range_m: 8, loadout.health: 20, team.NC.loadout.health: 60}
  actors: [{name: you, team: TR, control: dummy}]
  script: [{t: 0.05, actor: you, fire_at: '[B]Rival'}]
a fetcher attacks only base rushers and approaching rogues:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: a, team: TR, at: [55, 40], invulnerable: true}, {name: b, team: NC, at: [35, 45], control: dummy, invulnerable: true}]
  script: [{t: 0, actor: b, face: 0}]
  set: {light.warm_up_s: 0, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0}
  seconds: 3
a fetcher near death hands the job on:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: a, team: TR, at: [50, 40], health: 27}, {name: b, team: TR, at: [60, 70], mana: 0}, {name: gun, team: NC, at: [50, 50], control: dummy, invulnerable: true}]
  script: [{t: 0.2, actor: gun, fire_at: a}, {t: 0.3, actor: gun, leave: true}]
  set: {light.warm_up_s: 0, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0}
  seconds: 9
a flanker takes a better angle that falls free:
  map: {size: [120, 120]}
  actors: [{name: mark, team: TR, control: dummy, at: [60, 60], invulnerable: true}, {name: a, team: NC, at: [105, 57], facing: 180}, {name: b, team: NC, at: [105, 59], facing: 180}]
  set: {flank.enabled: true, flank.angles: 4, flank.repick_s: 0.5}
  seconds: 10
a flickering target is recognised late but neither never nor at once:
  map: {size: [300, 200], walls: [{from: [150, 110], to: [150, 190]}]}
  actors: [{name: guard, team: NC, at: [100, 100], facing: 0, order: hold}, {name: mark, team: TR, control: dummy, at: [190.0, 100.0], invulnerable: true}]
  script: [{t: 0.0, actor: mark, place: [190, 100]}, {t: 0.3, actor: mark, place: [190, 150]}, {t: 0.6, actor: mark, place: [190, 100]}, {t: 0.9, actor: mark, place: [190, 150]}, {t: 1.2, actor: mark, place: [190, 100]}, {t: 1.5, actor: mark, place: [190, 150]}, {t: 1.8, actor: mark, place: [190, 100]}, {t: 2.1, actor: mark, place: [190, 150]}, {t: 2.4, actor: mark, place: [190, 100]}, {t: 2.7, actor: mark, place: [190, 150]}, {t: 3.0, actor: mark, place: [190, 100]}, {t: 3.3, actor: mark, place: [190, 150]}, {t: 3.6, actor: mark, place: [190, 100]}, {t: 3.9, actor: mark, place: [190, 150]}, {t: 4.2, actor: mark, place: [190, 100]}, {t: 4.5, actor: mark, place: [190, 150]}, {t: 4.8, actor: mark, place: [190, 100]}, {t: 5.1, actor: mark, place: [190, 150]}, {t: 5.4, actor: mark, place: [190, 100]}, {t: 5.7, actor: mark, place: [190, 150]}, {t: 6.0, actor: mark, place: [190, 100]}, {t: 6.3, actor: mark, place: [190, 150]}, {t: 6.6, actor: mark, place: [190, 100]}, {t: 6.9, actor: mark, place: [190, 150]}, {t: 7.2, actor: mark, place: [190, 100]}, {t: 7.5, actor: mark, place: [190, 150]}, {t: 7.8, actor: mark, place: [190, 100]}, {t: 8.1, actor: mark, place: [190, 150]}, {t: 8.4, actor: mark, place: [190, 100]}, {t: 8.7, actor: mark, place: [190, 150]}]
  set: {recognition.far_s: 1.5}
  seconds: 8
a full spot far off may be passed by for the objective:
  map: {size: [200, 80]}
  actors: [{name: runner, team: NC, at: [10, 20], order: {goto: [50, 20]}}, {name: mark, team: TR, control: dummy, at: [120, 30], invulnerable: true}]
  set: {combat.press_on_chance: 1, glance.moving_deg: 0}
  seconds: 7
a gate that a parked vehicle fills is given up for another:
  map: {size: [100, 60], walls: [{from: [50, 0], to: [50, 14]}, {from: [50, 16], to: [50, 28.1]}, {from: [50, 31.9], to: [50, 60]}], objects: [{kind: vehicle, model: sunderer, at: [50, 30], facing: 0, owner: TR}]}
  actors: [{name: runner, team: TR, at: [25, 30], order: {goto: [75, 30]}}]
  seconds: 10
a grenade bounces off a wall:
  map: {size: [220, 40], walls: [{from: [16, 0], to: [16, 40]}], objects: [{kind: terminal, name: guns, at: [10, 21.5]}]}
  actors: [{name: gun, team: TR, control: dummy, at: [10, 20]}, {name: mark, team: VS, control: dummy, at: [20, 20]}]
  script: [{t: 0, actor: gun, throw_at: [35, 20]}]
  seconds: 3
a grenade lands where it is thrown and bursts:
  map: {size: [220, 40], objects: [{kind: terminal, name: guns, at: [10, 21.5]}]}
  actors: [{name: gun, team: TR, control: dummy, at: [10, 20]}, {name: mark, team: VS, control: dummy, at: [32, 20]}]
  script: [{t: 0, actor: gun, throw_at: [30, 20]}]
  seconds: 3
a guard at calm with an enemy to one side:
  mode: garrison
  seconds: 5
  map: {size: [160, 100]}
  set: {vision.range_m: 40, recognition.close_s: 0.1}
  actors: [{name: g, team: NC, at: [50, 50], npc: tactical, invulnerable: true, order: {patrol: [[50, 50], [90, 50]]}}, {name: thief, team: TR, control: dummy, at: [40, 60], invulnerable: true}, {name: p, team: TR, control: dummy, at: [50, 22], invulnerable: true, joined: false}, {name: q, team: TR, control: dummy, at: [78, 50], invulnerable: true, joined: false}, {name: r, team: TR, control: dummy, at: [22, 50], invulnerable: true, joined: false}, {name: s, team: TR, control: dummy, at: [50, 78], invulnerable: true, joined: false}]
  script: [{t: 2.5, actor: p, join: true}, {t: 2.5, actor: q, join: true}, {t: 2.5, actor: r, join: true}, {t: 2.5, actor: s, join: true}]
a guard at combat with an enemy to one side:
  mode: garrison
  seconds: 5
  map: {size: [160, 100]}
  set: {vision.range_m: 40, recognition.close_s: 0.1}
  actors: [{name: g, team: NC, at: [50, 50], npc: tactical, invulnerable: true, order: {patrol: [[50, 50], [90, 50]]}}, {name: thief, team: TR, control: dummy, at: [40, 60], invulnerable: true}, {name: p, team: TR, control: dummy, at: [50, 22], invulnerable: true, joined: false}, {name: q, team: TR, control: dummy, at: [78, 50], invulnerable: true, joined: false}, {name: r, team: TR, control: dummy, at: [22, 50], invulnerable: true, joined: false}, {name: s, team: TR, control: dummy, at: [50, 78], invulnerable: true, joined: false}]
  script: [{t: 0.05, actor: thief, fire_at: g}, {t: 0.4, actor: thief, place: [150, 95]}, {t: 2.5, actor: p, join: true}, {t: 2.5, actor: q, join: true}, {t: 2.5, actor: r, join: true}, {t: 2.5, actor: s, join: true}]
a guard at threat with an enemy to one side:
  mode: garrison
  seconds: 5
  map: {size: [160, 100]}
  set: {vision.range_m: 40, recognition.close_s: 0.1}
  actors: [{name: g, team: NC, at: [50, 50], npc: tactical, invulnerable: true, order: {patrol: [[50, 50], [90, 50]]}}, {name: thief, team: TR, control: dummy, at: [40, 60], invulnerable: true}, {name: p, team: TR, control: dummy, at: [50, 22], invulnerable: true, joined: false}, {name: q, team: TR, control: dummy, at: [78, 50], invulnerable: true, joined: false}, {name: r, team: TR, control: dummy, at: [22, 50], invulnerable: true, joined: false}, {name: s, team: TR, control: dummy, at: [50, 78], invulnerable: true, joined: false}]
  script: [{t: 0.05, actor: thief, fire_at: [40, 90]}, {t: 2.5, actor: p, join: true}, {t: 2.5, actor: q, join: true}, {t: 2.5, actor: r, join: true}, {t: 2.5, actor: s, join: true}]
a guard in no squad flees and hides:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}, {from: [44, 54], to: [44, 60], thickness: 2}]}
  actors: [{name: a, team: NC, at: [50, 50], health: 40}, {name: ally, team: NC, at: [30, 110], npc: tactical, squad: y, groups: [1], facing: 180}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 0, actor: thief, place: [62, 50]}]
  seconds: 5
a guard searches after a shot:
  mode: garrison
  seconds: 10
  map: {size: [160, 100]}
  set: {vision.range_m: 20, alert.combat.cool_s: 1}
  actors: [{name: g, team: NC, at: [50, 50], npc: tactical}, {name: a, team: TR, control: dummy, at: [56, 50], invulnerable: true}]
  script: [{t: 0.5, actor: a, place: [5, 95]}]
a guard who is shot dead screams:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}, {from: [0, 70], to: [300, 70]}]}
  actors: [{name: a, team: NC, at: [50, 66], order: hold}, {name: b, team: NC, at: [50, 74], order: hold, health: 1}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 0, actor: thief, place: [10, 100]}, {t: 1, actor: thief, fire_at: b, shots: 8}]
  seconds: 3
a gunner gets out when the driver has gone:
  map: {size: [200, 100], objects: [{kind: vehicle, name: car, model: vanguard, at: [30, 50], owner: TR, facing: 0}]}
  actors: [{name: you, team: TR, control: player, at: [30, 53]}, {name: engineer, team: TR, class: support, at: [30, 60], order: {defend: [30, 60]}}]
  script: [{t: 0, actor: you, use: car}, {t: 5, actor: you, use: car}, {t: 12, actor: you, move_to: [90, 50]}]
  seconds: 21
a hack takes time by skill:
  map: {size: [120, 60], walls: [{from: [40, 0], to: [40, 28]}, {from: [40, 32], to: [40, 60]}], objects: [{kind: door, name: gate, from: [40, 28], to: [40, 32], owner: NC}, {kind: terminal, name: guns, at: [60, 10], owner: NC}, {kind: console, name: keep, at: [100, 30], owner: NC}, {kind: spawn, name: bunks, at: [100, 50], owner: NC}, {kind: spawn, name: camp, at: [5, 30], owner: TR}]}
  actors: [{name: a, team: TR, class: hacker, control: dummy, at: [38.5, 30]}]
  script: [{t: 0, actor: a, use: gate}]
  seconds: 2
a hacked door locks again in time:
  map: {size: [120, 60], walls: [{from: [40, 0], to: [40, 28]}, {from: [40, 32], to: [40, 60]}], objects: [{kind: door, name: gate, from: [40, 28], to: [40, 32], owner: NC}, {kind: terminal, name: guns, at: [60, 10], owner: NC}, {kind: console, name: keep, at: [100, 30], owner: NC}, {kind: spawn, name: bunks, at: [100, 50], owner: NC}, {kind: spawn, name: camp, at: [5, 30], owner: TR}]}
  actors: [{name: a, team: TR, class: hacker, control: dummy, at: [38.5, 30]}]
  script: [{t: 0, actor: a, use: gate}]
  set: {hack.lasts_s: 3}
  seconds: 12
a hacker hacks an enemy terminal in passing:
  map: {size: [120, 60], walls: [{from: [40, 0], to: [40, 28]}, {from: [40, 32], to: [40, 60]}], objects: [{kind: door, name: gate, from: [40, 28], to: [40, 32], owner: NC}, {kind: terminal, name: guns, at: [60, 10], owner: NC}, {kind: console, name: keep, at: [100, 30], owner: NC}, {kind: spawn, name: bunks, at: [100, 50], owner: NC}, {kind: spawn, name: camp, at: [5, 30], owner: TR}]}
  actors: [{name: a, team: TR, class: hacker, at: [55, 12], order: {attack: [56, 12]}}]
  set: {class.hacker.objective.console_m: 0}
  seconds: 8
a hacker is drawn off a call:
  seconds: 14
  map: {size: [160, 100], objects: [{kind: door, name: d, from: [55, 48], to: [55, 52], owner: NC}]}
  set: {vision.fov_deg: 360}
  actors: [{name: m, team: TR, at: [20, 50], class: hacker, invulnerable: true}, {name: c, team: TR, control: dummy, at: [53, 50]}, {name: x, team: NC, control: dummy, at: [35, 55], invulnerable: true, joined: false}]
  script: [{t: 0.1, actor: c, say: VNH}, {t: 2, actor: x, join: true, fire_at: m, shots: 2}, {t: 4.5, kill: x}]
a hacker who is shot runs for cover before it fights:
  map: {size: [100, 60], walls: [{from: [44, 34], to: [44, 40]}], objects: [{kind: console, name: keep, at: [50, 30], owner: NC}]}
  actors: [{name: worker, team: TR, class: hacker, at: [48, 30], invulnerable: true}, {name: sniper, team: NC, control: dummy, at: [5, 30], invulnerable: true}]
  script: [{t: 4, actor: sniper, fire_at: worker, shots: 2}]
  set: {aim.recoil_deg: 0, class.support.objective.busy_m: 0, class.driver.objective.busy_m: 0}
  seconds: 14
a hearer gets a partial spot near the threat and one out of range nothing:
  map: {size: [200, 80], walls: [{from: [25, 55], to: [25, 80]}]}
  actors: [{name: lookout, team: TR, class: basic, at: [20, 40], order: hold}, {name: comrade, team: TR, class: basic, at: [15, 70], order: hold, facing: 180}, {name: far, team: TR, class: basic, at: [150, 40], order: hold}, {name: intruder, team: NC, class: basic, at: [60, 40], control: dummy, invulnerable: true}]
  seconds: 2.5
a hurt basic bot:
  map: {size: [120, 80], walls: [{from: [46, 38], to: [46, 42], low: true}, {from: [38, 44], to: [38, 52]}], objects: [{kind: terminal, name: guns, at: [10, 60], owner: TR}]}
  actors: [{name: bot, team: TR, at: [52, 40], health: 20, order: {attack: [75, 40]}}, {name: mark, team: NC, control: dummy, at: [80, 40], invulnerable: true}, {name: friend, team: TR, control: dummy, at: [22, 52]}]
  seconds: 5
a hurt medic:
  seconds: 3
  map: {size: [160, 100]}
  actors: [{name: a, team: TR, at: [20, 50], class: support, health: 30}]
a hurt vet backs to cover facing the threat then hides regroups and pushes again:
  map: {size: [120, 80], walls: [{from: [46, 38], to: [46, 42], low: true}, {from: [38, 44], to: [38, 52]}], objects: [{kind: terminal, name: guns, at: [10, 60], owner: TR}]}
  actors: [{name: bot, team: TR, at: [52, 40], class: vet, health: 20, order: {attack: [75, 40]}}, {name: mark, team: NC, control: dummy, at: [80, 40], invulnerable: true}, {name: friend, team: TR, control: dummy, at: [22, 52]}]
  seconds: 25
a light appears after the warm up and again after each score:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: a, team: TR, at: [15, 40]}]
  set: {light.warm_up_s: 2, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0, light.respawn_s: 3}
  seconds: 21
a living max changes suit only at a terminal of its own:
  map: {size: [200, 80], objects: [{kind: terminal, at: [50, 40], owner: TR}]}
  actors: [{name: max, team: TR, class: max, at: [40, 40], order: {defend: [45, 40]}}, {name: scout, team: TR, class: basic, at: [30, 40], control: dummy}, {name: mark, team: NC, class: basic, at: [45, 46], control: dummy, joined: false, invulnerable: true}]
  script: [{t: 0.1, actor: scout, say: VWV}, {t: 5, actor: mark, join: true}]
  set: {vision.fov_deg: 360}
  seconds: 7
a locked door with a way round:
  seconds: 6
  map: {size: [160, 100], walls: [{from: [20, 0], to: [20, 48]}, {from: [20, 52], to: [20, 95]}], objects: [{kind: door, name: d, from: [20, 48], to: [20, 52], owner: NC}]}
  actors: [{name: a, team: TR, at: [15, 50], order: {goto: [30, 50]}}]
a lone guard meets two:
  mode: garrison
  seconds: 2
  map: {size: [160, 100]}
  actors: [{name: g, team: NC, at: [50, 50]}, {name: a, team: TR, control: dummy, at: [60, 50], invulnerable: true}, {name: b, team: TR, control: dummy, at: [60, 52], invulnerable: true}]
a lone patrol attacks hides or goes for help:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}]}
  actors: [{name: a, team: NC, at: [50, 50], squad: x, groups: [1]}, {name: ally, team: NC, at: [30, 110], npc: tactical, squad: y, groups: [1], facing: 180}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, place: [62, 50]}]
  seconds: 1.6
a loud noise close by goes straight to threat:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}, {from: [0, 70], to: [300, 70]}]}
  actors: [{name: a, team: NC, at: [50, 65], order: hold}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 0, actor: thief, place: [50, 75]}, {t: 1, actor: thief, fire_at: [0, 100]}]
  seconds: 2
a missing item is noticed by a patrol that comes by:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}], objects: [{kind: item, name: box, at: [86, 50], vital: false}]}
  actors: [{name: a, team: NC, at: [50, 50], order: {patrol: [[90, 50], [50, 50]]}, facing: 180}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 0, actor: thief, place: [85, 50]}, {t: 0.05, actor: thief, take_item: box}, {t: 0.1, actor: thief, place: [3, 3]}]
  seconds: 10
a near miss is an attack:
  mode: open_world
  map: {size: [100, 60]}
  actors: [{name: bot, team: NC, at: [30, 30], level: 10, order: hold}, {name: mark, team: TR, control: dummy, at: [50, 30], facing: 180, invulnerable: true, level: 20}]
  script: [{t: 2, actor: mark, fire_at: [30, 30.85]}]
  seconds: 4
a nearer enemy appears:
  seconds: 5
  map: {size: [160, 100]}
  set: {recognition.far_s: 0.1}
  actors: [{name: a, team: TR, at: [20, 50], order: hold}, {name: x, team: NC, control: dummy, at: [70, 50], invulnerable: true}, {name: y, team: NC, control: dummy, at: [30, 51], invulnerable: true, joined: false}]
  script: [{t: 2.5, actor: y, join: true}]
a nearer site is lost:
  mode: conquest
  seconds: 3
  map: {size: [160, 100], objects: [{kind: spawn, at: [10, 50], owner: TR, site: none}, {kind: console, name: home, at: [30, 50], owner: TR}, {kind: console, name: north, at: [130, 10], owner: NC}, {kind: console, name: south, at: [140, 90], owner: NC}, {kind: console, name: tower, tower: true, at: [80, 50], owner: TR}]}
  set: {command.review_s: 2, hack.console_s: 0.5, vision.range_m: 5}
  actors: [{name: ace, team: TR, at: [12, 50], class: ace}, {name: b, team: TR, at: [12, 54]}, {name: thief, team: NC, control: dummy, at: [81, 50], invulnerable: true, class: hacker}]
  script: [{t: 0.1, actor: thief, use: tower}]
a newcomer tries its kit:
  map: {size: [60, 40]}
  seconds: 4
  set: {weapon.cycler.magazine: 1, weapon.cycler.reload_s: 0.1}
  actors: [{name: a, team: TR, control: dummy, at: [10, 20], joined: false}, {name: b, team: NC, control: dummy, at: [20, 20], joined: false}]
  script: [{t: 0.05, actor: a, join: true}, {t: 0.05, actor: b, join: true}, {t: 0.1, actor: a, fire_at: b, shots: 2}, {t: 0.6, actor: a, throw_at: [40, 30]}, {t: 1.4, actor: a, slot: 2, fire_at: b}, {t: 2.4, actor: a, slot: 3, fire_at: b}]
a non combatant goes for an alarm first then hides:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}, {from: [44, 54], to: [44, 60], thickness: 2}], objects: [{kind: alarm, name: bell, at: [45, 45]}]}
  actors: [{name: a, team: NC, at: [50, 50], npc: non_combat, squad: x, groups: [1]}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, place: [62, 50]}]
  seconds: 6
a non combatant shouts only when hurt or trapped:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}]}
  actors: [{name: a, team: NC, at: [50, 50], order: hold, npc: non_combat, squad: x, groups: [1]}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, place: [70, 50]}]
  seconds: 7
a non combatant whistles runs to an ally and never shouts or shoots:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}]}
  actors: [{name: a, team: NC, at: [50, 50], npc: non_combat, squad: x, groups: [1]}, {name: ally, team: NC, at: [30, 110], npc: tactical, squad: y, groups: [1], facing: 180}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, place: [62, 50]}, {t: 2, actor: thief, place: [3, 3]}]
  set: {guard.hide_chance: 0}
  seconds: 12
a patient stands still for its medic:
  map: {size: [200, 80]}
  actors: [{name: medic, team: TR, class: support, at: [50, 40]}, {name: patient, team: TR, class: basic, at: [58, 40], health: 50}]
  seconds: 7
a patrol grows suspicious:
  mode: garrison
  seconds: 12
  map: {size: [160, 100]}
  set: {vision.range_m: 28}
  actors: [{name: g, team: NC, at: [50, 50], npc: patrol, squad: s, radio: true, order: {patrol: [[50, 50], [90, 50]]}}, {name: h, team: NC, at: [20, 20], npc: patrol, squad: s, radio: true}, {name: thief, team: TR, control: dummy, at: [70, 75], invulnerable: true, crouched: true}]
  script: [{t: 0.5, actor: thief, toss_at: [60, 56]}, {t: 8, actor: thief, place: [75, 56]}]
a patrol walks its route with its squad or else its area:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}]}
  actors: [{name: a, team: NC, at: [50, 50], squad: x, order: {patrol: [[80, 50], [50, 50]]}}, {name: b, team: NC, at: [47, 50], squad: x}, {name: c, team: NC, at: [200, 100]}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  seconds: 20
a pilot shoots over a wall:
  map: {size: [120, 40], walls: [{from: [60, 0], to: [60, 40]}], objects: [{kind: vehicle, name: plane, model: mosquito, at: [20, 20], owner: TR}]}
  seconds: 4.5
  actors: [{name: pilot, team: TR, control: dummy, at: [20, 23]}, {name: mark, team: NC, control: dummy, at: [90, 20]}]
  script: [{t: 0.05, actor: pilot, use: plane}, {t: 1.5, actor: pilot, fire_at: mark, shots: 30}]
a player gives an order:
  mode: conquest
  seconds: 6
  map: {size: [160, 100], objects: [{kind: spawn, at: [10, 50], owner: TR, site: none}, {kind: console, name: home, at: [30, 50], owner: TR}, {kind: console, name: north, at: [130, 10], owner: NC}, {kind: console, name: south, at: [140, 90], owner: NC}]}
  actors: [{name: you, team: TR, control: dummy, at: [40, 50]}]
  script: [{t: 0.1, actor: you, command_attack: [140, 90]}]
  teams: {TR: 3}
a radio is audible nearby but tells outsiders nothing:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}]}
  actors: [{name: a, team: NC, at: [50, 50], order: hold, squad: x, radio: true}, {name: b, team: NC, at: [250, 120], order: hold, squad: x}, {name: c, team: NC, at: [245, 120], order: hold, facing: 180}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, place: [60, 50]}]
  seconds: 2
a respawn at a mobile spawn:
  seconds: 4
  map: {size: [160, 100], objects: [{kind: vehicle, name: car, model: ams, at: [150, 50], owner: TR}, {kind: spawn, at: [10, 50], owner: TR}]}
  set: {respawn.wait_s: 0.5, respawn.bot_delay_s: 0}
  actors: [{name: a, team: TR, at: [80, 40], respawn: true, order: {attack: [150, 80]}}, {name: b, team: TR, at: [80, 43], respawn: true, order: {attack: [150, 80]}}, {name: c, team: TR, at: [80, 46], respawn: true, order: {attack: [150, 80]}}]
  script: [{t: 0.05, kill: a}, {t: 0.05, kill: b}, {t: 0.05, kill: c}]
a rifleman takes cover from a tank:
  map: {size: [200, 100], walls: [{from: [72, 55], to: [72, 61]}], objects: [{kind: vehicle, name: tank, model: vanguard, at: [100, 50], owner: NC, facing: 180}]}
  actors: [{name: soldier, team: TR, at: [72, 50]}, {name: tanker, team: NC, control: dummy, at: [103, 50]}]
  script: [{t: 0, actor: tanker, use: tank}]
  seconds: 3.5
a rogue defender robs an intruder and then attacks:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: a, team: TR, at: [100, 40], role: fortress, calling: rogue, mana: 0}, {name: b, team: NC, at: [108, 40], control: dummy, invulnerable: true, mana: 60}]
  set: {light.warm_up_s: 120, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0}
  seconds: 4
a searchlight gives the thief away:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}], objects: [{kind: searchlight, name: lamp, at: [100, 100]}]}
  actors: [{name: a, team: NC, at: [120, 60], order: hold, facing: 270}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 0, actor: thief, place: [99, 100]}, {t: 0.1, actor: thief, face: 0}, {t: 0.2, actor: thief, place: [120, 108]}]
  seconds: 3
a sentry fires a flare:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}, {from: [0, 70], to: [300, 70]}]}
  actors: [{name: s, team: NC, at: [50, 50], order: hold, npc: sentry, carries: [flare], ammunition: 0}, {name: b, team: NC, at: [50, 75], order: hold}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, place: [60, 50]}]
  seconds: 3
a side at its target:
  map: {size: [60, 40], objects: [{kind: spawn, at: [10, 20], owner: TR}]}
  teams: {TR: 2}
  seconds: 0.6
a small light match:
  mode: light
  seconds: 25
  map: {size: [160, 100], objects: [{kind: goal_shrine, at: [80, 50]}, {kind: light_shrine, at: [20, 50], owner: TR}, {kind: spawn, at: [5, 50], owner: TR}, {kind: light_shrine, at: [140, 50], owner: NC}, {kind: spawn, at: [155, 50], owner: NC}]}
  set: {light.warm_up_s: 0.2, light_team.rush_chance: 1, light_team.rush_every_s: 3, respawn.wait_s: 1, respawn.bot_delay_s: 0}
  script: [{t: 0.5, set: {population.scale: 1.5}}]
  teams: {TR: 4, NC: 4}
a sniper is easily alerted:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}, {from: [0, 70], to: [300, 70]}]}
  actors: [{name: sniper, team: NC, at: [50, 50], order: hold, npc: sniper}, {name: a, team: NC, at: [52, 50], order: hold}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 0, actor: thief, place: [50, 95]}, {t: 1, actor: thief, fire_at: [50, 140]}]
  seconds: 1.2
a squad retreats to allies as one after its losses:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}]}
  actors: [{name: a, team: NC, at: [50, 47], npc: tactical, squad: x}, {name: b, team: NC, at: [50, 49], npc: tactical, squad: x}, {name: c, team: NC, at: [50, 51], npc: tactical, squad: x}, {name: d, team: NC, at: [50, 53], npc: tactical, squad: x}, {name: ally, team: NC, at: [30, 130], order: hold, squad: y}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, place: [62, 50]}, {t: 2, actor: thief, kill: c}]
  seconds: 15
a stone draws a guard to where it lands:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}]}
  actors: [{name: a, team: NC, at: [50, 50], npc: tactical}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 0, actor: thief, place: [20, 55]}, {t: 0.1, actor: thief, toss_at: [42, 55]}, {t: 0.2, actor: thief, place: [3, 3]}]
  seconds: 9
a struggling comrade is seen from beyond earshot:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}]}
  actors: [{name: a, team: NC, at: [50, 50], order: hold, facing: 90}, {name: b, team: NC, at: [10, 50], order: hold}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, place: [50, 95]}]
  set: {hearing.sharpness: 0}
  seconds: 4
a tank halts at its range and fires its own gun:
  map: {size: [200, 120], objects: [{kind: vehicle, name: car, model: lightning, at: [40, 60], owner: TR, facing: 0}]}
  actors: [{name: driver, team: TR, class: driver, at: [40, 63], order: {attack: [120, 60]}}, {name: mark, team: NC, control: dummy, at: [120, 60], invulnerable: true}]
  set: {drive.circle_chance: 0, drive.keep_range: 0.5}
  seconds: 12
a tank in a lane of comrades:
  seconds: 6
  map: {size: [160, 100], walls: [{from: [26, 47], to: [60, 47]}, {from: [26, 53], to: [60, 53]}, {from: [26, 0], to: [26, 47]}, {from: [26, 53], to: [26, 100]}], objects: [{kind: vehicle, name: car, model: lightning, at: [20, 50], owner: TR}]}
  actors: [{name: a, team: TR, at: [20, 52.5], class: driver, order: {goto: [100, 50]}}, {name: c0, team: TR, control: dummy, at: [32, 48]}, {name: c1, team: TR, control: dummy, at: [32, 49]}, {name: c2, team: TR, control: dummy, at: [32, 50]}, {name: c3, team: TR, control: dummy, at: [32, 51]}, {name: c4, team: TR, control: dummy, at: [32, 52]}]
a tank reaches its post:
  seconds: 12
  map: {size: [160, 100], objects: [{kind: vehicle, name: car, model: lightning, at: [40, 50], owner: TR}, {kind: vehicle, name: bus, model: ams, at: [10, 10], owner: TR}]}
  set: {motor_pool.handy_m: 5}
  actors: [{name: a, team: TR, at: [40, 52.5], class: driver, order: {attack: [75, 50]}}, {name: b, team: TR, at: [10, 12.5], class: driver, order: {attack: [150, 10]}}]
a tank waits for its gunner and then goes:
  map: {size: [200, 100], objects: [{kind: vehicle, name: car, model: vanguard, at: [30, 50], owner: TR, facing: 0}]}
  actors: [{name: driver, team: TR, class: driver, at: [30, 53], order: {attack: [190, 50]}}, {name: soldier, team: TR, class: basic, at: [30, 80], order: {defend: [30, 80]}}]
  seconds: 10
a target that goes behind cover is fired at and then followed:
  map: {size: [120, 80], walls: [{from: [60, 36], to: [60, 48]}]}
  actors: [{name: guard, team: NC, at: [35, 40], facing: 0, invulnerable: true}, {name: mark, team: TR, control: dummy, at: [63, 30], invulnerable: true}]
  script: [{t: 1, actor: mark, move_to: [63, 42]}]
  set: {chaos.hidden_grenade_chance: 0, combat.advance_pace: 0, strafe.drift: 0}
  seconds: 12
a taunt takes three unanswered kills of one victim:
  map: {size: [200, 80], walls: [{from: [50, 60], to: [50, 20]}, {from: [50, 20], to: [80, 20]}, {from: [80, 20], to: [80, 60]}, {from: [80, 60], to: [50, 60]}]}
  actors: [{name: a, team: TR, class: basic, at: [20, 40], order: hold, respawn: true}, {name: b, team: NC, class: basic, at: [60, 40], control: dummy, respawn: true}]
  script: [{t: 0.1, actor: a, kill: b}, {t: 1.1, actor: a, kill: b}, {t: 2.1, actor: a, kill: b}]
  set: {respawn.wait_s: 0.3, respawn.bot_delay_s: 0}
  seconds: 5
a terminal resupplies:
  map: {size: [220, 40], objects: [{kind: terminal, name: guns, at: [10, 21.5]}]}
  actors: [{name: gun, team: TR, control: dummy, at: [10, 20], ammunition: 0}, {name: mark, team: VS, control: dummy, at: [20, 20]}]
  script: [{t: 0, actor: gun, use: guns}, {t: 2, actor: gun, fire_at: mark, shots: 3}]
  seconds: 3
a thief is glimpsed:
  mode: garrison
  seconds: 2
  map: {size: [160, 100]}
  set: {recognition.medium_s: 0.8}
  actors: [{name: g, team: NC, at: [50, 50], order: hold}, {name: a, team: TR, control: dummy, at: [85, 50], invulnerable: true}]
  script: [{t: 0.5, actor: a, place: [5, 95]}]
a throw and then a shot:
  seconds: 1
  map: {size: [160, 100]}
  actors: [{name: a, team: NC, control: dummy, at: [10, 50]}]
  script: [{t: 0.05, actor: a, throw_at: [30, 50]}, {t: 0.1, actor: a, fire_at: [30, 50]}]
a tracer in view points to a shooter out of sight and hearing:
  map: {size: [120, 80], walls: [{from: [60, 36], to: [60, 48]}]}
  actors: [{name: guard, team: NC, at: [35, 40], facing: 0, invulnerable: true}, {name: mark, team: TR, control: dummy, at: [50, 78], invulnerable: true}]
  script: [{t: 0, actor: mark, fire_at: [50, 0], shots: 4}]
  set: {hearing.sharpness: 0}
  seconds: 0.5
a vet beside a stopped tank:
  map: {size: [200, 100], objects: [{kind: vehicle, name: tank, model: vanguard, at: [100, 50], owner: NC, facing: 180}]}
  actors: [{name: thief, team: TR, class: vet, at: [86, 50]}, {name: tanker, team: NC, control: dummy, at: [103, 50]}]
  script: [{t: 0, actor: tanker, use: tank}]
  seconds: 3
a vet goes straight back to where it died and searches:
  map: {size: [200, 80], walls: [{from: [180, 12], to: [180, 2]}, {from: [180, 2], to: [190, 2]}, {from: [190, 2], to: [190, 12]}, {from: [190, 12], to: [180, 12]}, {from: [180, 78], to: [180, 68]}, {from: [180, 68], to: [190, 68]}, {from: [190, 68], to: [190, 78]}, {from: [190, 78], to: [180, 78]}], objects: [{kind: spawn, at: [10, 40], radius: 2, owner: TR}]}
  actors: [{name: vet, team: TR, class: vet, at: [70, 70], respawn: true}, {name: killer, team: NC, class: basic, at: [185, 7], control: dummy}]
  script: [{t: 0.1, actor: killer, kill: vet}]
  set: {respawn.wait_s: 0.3, respawn.bot_delay_s: 0, attitude.hunt_chance: 1}
  seconds: 12
a vet passes a terminal and a console:
  seconds: 5
  map: {size: [160, 100], objects: [{kind: terminal, name: t, at: [30, 50], owner: NC}, {kind: console, name: c, at: [125, 50], owner: NC}]}
  set: {vision.fov_deg: 360, vision.range_m: 40}
  actors: [{name: a, team: TR, at: [20, 50], class: vet}, {name: b, team: TR, at: [120, 50], class: vet}, {name: foe, team: NC, control: dummy, at: [150, 50], invulnerable: true, joined: false}]
  script: [{t: 3, actor: foe, join: true}]
a vet strafes left and right and bobs:
  map: {size: [200, 120]}
  actors: [{name: bot, team: TR, class: vet, at: [20, 60]}, {name: mark, team: NC, control: dummy, at: [34, 60], invulnerable: true}]
  set: {chaos.level: 0}
  seconds: 11
a weak bot loses sight of its attacker:
  mode: open_world
  seconds: 6
  map: {size: [160, 100]}
  set: {vision.range_m: 30, vision.fov_deg: 360, memory.forget_s: 1}
  actors: [{name: a, team: TR, at: [20, 50], level: 1, invulnerable: true, order: hold}, {name: x, team: NC, control: dummy, at: [35, 50], invulnerable: true, level: 40}]
  script: [{t: 0.5, actor: x, fire_at: a}, {t: 1, actor: x, place: [150, 95]}, {t: 4.5, actor: x, place: [32, 50]}]
a whirlwind:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: a, team: TR, at: [60, 40], control: dummy}, {name: b, team: NC, at: [61, 40], control: dummy}]
  script: [{t: 0, actor: a, drop: whirlwind}]
  set: {light.warm_up_s: 120, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0, magic.defence_s: 2}
  seconds: 4
a whistle is heard and a flare seen over walls:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}, {from: [0, 70], to: [300, 70]}]}
  actors: [{name: s, team: NC, at: [50, 50], order: hold, npc: sentry, carries: [whistle], ammunition: 0}, {name: b, team: NC, at: [50, 75], order: hold}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, place: [60, 50]}]
  seconds: 2
a wreck beside a soldier:
  map: {size: [60, 40], objects: [{kind: vehicle, name: car, model: harasser, at: [20, 20], owner: TR}]}
  seconds: 2
  actors: [{name: near, team: NC, control: dummy, at: [20, 24]}, {name: later, team: TR, control: dummy, at: [20, 17.5], invulnerable: true}]
  script: [{t: 0.05, kill: car}, {t: 1.5, actor: later, use: car}]
after a glimpse backup comes and waits:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}]}
  actors: [{name: a, team: NC, at: [50, 50], npc: tactical, squad: x, groups: [1], radio: true}, {name: b, team: NC, at: [50, 20], squad: x, facing: 270}, {name: linked, team: NC, at: [250, 120], order: hold, squad: y, groups: [1]}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, place: [140, 50]}, {t: 1.9, actor: thief, place: [3, 3]}]
  seconds: 12
alone a defender resupplies only in real need and without a blade:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}, {kind: mana, name: s, at: [100, 54]}]}
  actors: [{name: a, team: TR, at: [100, 42], role: fortress, calling: mage, mana: 5}]
  set: {light.warm_up_s: 120, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0}
  seconds: 3
an ace sees a mobile spawn:
  map: {size: [200, 100], objects: [{kind: vehicle, name: car, model: ams, at: [100, 50], owner: NC, health: 600}]}
  actors: [{name: hunter, team: TR, class: ace, at: [60, 50], order: {attack: [60, 50]}}]
  seconds: 3
an aircraft is seen only within the vertical field of view:
  map: {size: [200, 100], objects: [{kind: vehicle, name: car, model: mosquito, at: [30, 50], owner: TR, facing: 0}]}
  actors: [{name: pilot, team: TR, control: dummy, at: [30, 53]}, {name: guard, team: NC, at: [60, 50], facing: 180, order: hold, joined: false}]
  script: [{t: 0, actor: pilot, use: car}, {t: 4, actor: guard, join: true}]
  set: {vision.vertical_fov_deg: 60}
  seconds: 7
an alarm is heard its light is seen and a siren carries it far:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}], objects: [{kind: alarm, name: bell, at: [50, 52]}, {kind: siren, name: horn, at: [280, 120]}]}
  actors: [{name: s, team: NC, at: [50, 50], order: hold, npc: sentry, carries: [], ammunition: 0}, {name: near, team: NC, at: [20, 60], npc: tactical, facing: 180}, {name: watching, team: NC, at: [50, 110], order: hold, facing: 270}, {name: far, team: NC, at: [250, 120], order: hold}, {name: deaf, team: NC, at: [50, 120], order: hold}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, place: [60, 50]}, {t: 2, actor: thief, place: [3, 3]}]
  seconds: 7
an angry vet kills others:
  map: {size: [200, 80], walls: [{from: [180, 12], to: [180, 2]}, {from: [180, 2], to: [190, 2]}, {from: [190, 2], to: [190, 12]}, {from: [190, 12], to: [180, 12]}, {from: [180, 78], to: [180, 68]}, {from: [180, 68], to: [190, 68]}, {from: [190, 68], to: [190, 78]}, {from: [190, 78], to: [180, 78]}]}
  actors: [{name: vet, team: TR, class: vet, at: [20, 40], order: hold, respawn: true}, {name: killer, team: NC, class: basic, at: [185, 7], control: dummy}, {name: other-0, team: NC, class: basic, at: [182, 73], control: dummy}, {name: other-1, team: NC, class: basic, at: [184, 73], control: dummy}]
  script: [{t: 0.1, actor: killer, kill: vet}, {t: 0.6, actor: killer, kill: vet}, {t: 1.1, actor: killer, kill: vet}, {t: 2.5, actor: vet, kill: other-0}, {t: 2.6, actor: vet, kill: other-1}]
  set: {respawn.wait_s: 0.3, respawn.bot_delay_s: 0, attitude.hunt_chance: 1, hack.console_s: 1}
  seconds: 3
an angry vet sees a capture:
  map: {size: [200, 80], walls: [{from: [180, 12], to: [180, 2]}, {from: [180, 2], to: [190, 2]}, {from: [190, 2], to: [190, 12]}, {from: [190, 12], to: [180, 12]}, {from: [180, 78], to: [180, 68]}, {from: [180, 68], to: [190, 68]}, {from: [190, 68], to: [190, 78]}, {from: [190, 78], to: [180, 78]}], objects: [{kind: console, name: tower, at: [40, 40], owner: NC, tower: true}]}
  actors: [{name: vet, team: TR, class: vet, at: [20, 40], order: hold, respawn: true}, {name: killer, team: NC, class: basic, at: [185, 7], control: dummy}, {name: hacker, team: TR, class: hacker, at: [38.5, 40], control: dummy}]
  script: [{t: 0.1, actor: killer, kill: vet}, {t: 0.6, actor: killer, kill: vet}, {t: 1.1, actor: killer, kill: vet}, {t: 2.1, actor: hacker, use: tower}]
  set: {respawn.wait_s: 0.3, respawn.bot_delay_s: 0, attitude.hunt_chance: 1, hack.console_s: 1}
  seconds: 4
an empty enemy vehicle is hacked in a time by skill:
  map: {size: [200, 100], objects: [{kind: vehicle, name: tank, model: vanguard, at: [100, 50], owner: NC, facing: 180}]}
  actors: [{name: thief, team: TR, class: hacker, at: [80, 50]}]
  seconds: 10
an enemy hides:
  seconds: 3
  map: {size: [160, 100], walls: [{from: [38, 54], to: [38, 62]}]}
  set: {chaos.grenades_per_min: 0}
  actors: [{name: a, team: TR, at: [20, 50]}, {name: x, team: NC, control: dummy, at: [40, 50], invulnerable: true}]
  script: [{t: 1.2, actor: x, place: [40, 58]}]
an enemy is flanked as it moves:
  seconds: 12
  map: {size: [160, 100]}
  set: {flank.enabled: true, flank.give_up_s: 4, vision.fov_deg: 360, combat.advance_pace: 0}
  actors: [{name: a, team: TR, at: [50, 50], invulnerable: true}, {name: b, team: TR, at: [50, 53], invulnerable: true}, {name: x, team: NC, control: dummy, at: [75, 50], invulnerable: true}]
  script: [{t: 1.5, actor: x, move_to: [66, 70]}]
an enemy is glimpsed:
  seconds: 3
  map: {size: [160, 100]}
  set: {warning.delay_s: 1, vision.range_m: 30}
  actors: [{name: a, team: TR, at: [20, 50], order: hold}, {name: b, team: TR, at: [10, 54], order: hold, facing: 180}, {name: x, team: NC, control: dummy, at: [30, 50], invulnerable: true}]
  script: [{t: 0.5, actor: x, place: [150, 95]}]
an explosion heard draws the bot to the blast and not to the thrower:
  map: {size: [120, 80], walls: [{from: [60, 36], to: [60, 48]}]}
  actors: [{name: guard, team: NC, at: [35, 40], facing: 180, order: hold}, {name: mark, team: TR, control: dummy, at: [64, 42], invulnerable: true}]
  script: [{t: 0, actor: mark, throw_at: [64, 72]}]
  seconds: 2.5
an unanswered need is repeated but at most every six seconds even by a crowd:
  map: {size: [120, 60], walls: [{from: [60, 0], to: [60, 28]}, {from: [60, 32], to: [60, 60]}], objects: [{kind: door, name: gate, from: [60, 28], to: [60, 32], owner: NC}]}
  actors: [{name: stuck-0, team: TR, class: basic, at: [52, 24], order: {goto: [80, 30]}}, {name: stuck-1, team: TR, class: basic, at: [52, 26], order: {goto: [80, 30]}}, {name: stuck-2, team: TR, class: basic, at: [52, 28], order: {goto: [80, 30]}}, {name: stuck-3, team: TR, class: basic, at: [52, 30], order: {goto: [80, 30]}}, {name: stuck-4, team: TR, class: basic, at: [52, 32], order: {goto: [80, 30]}}, {name: stuck-5, team: TR, class: basic, at: [52, 34], order: {goto: [80, 30]}}]
  seconds: 20
an unhurt bot calls when pinned:
  map: {size: [200, 80]}
  actors: [{name: pinned, team: TR, class: basic, at: [20, 40], order: hold}, {name: gunner, team: NC, class: basic, at: [50, 41.2], control: dummy, invulnerable: true}]
  script: [{t: 0, actor: gunner, fire_at: [0, 41.2], shots: 30}]
  set: {aim.recoil_deg: 0, chaos.pressure_per_miss: 0.2}
  seconds: 4.5
bots under orders:
  seconds: 6
  map: {size: [160, 100]}
  set: {vision.range_m: 42}
  actors: [{name: a, team: TR, at: [5, 10], order: {attack: [150, 10]}}, {name: b, team: TR, at: [5, 50], order: {follow: c}}, {name: c, team: TR, control: dummy, at: [15, 50]}, {name: d, team: TR, at: [60, 90]}, {name: e, team: TR, at: [100, 50], order: {defend: [100, 50]}}, {name: foe, team: NC, control: dummy, at: [140, 50], invulnerable: true}]
comrades die at home:
  mode: conquest
  seconds: 3
  map: {size: [160, 100], objects: [{kind: spawn, at: [10, 50], owner: TR, site: none}, {kind: console, name: home, at: [30, 50], owner: TR}, {kind: console, name: north, at: [130, 10], owner: NC}, {kind: console, name: south, at: [140, 90], owner: NC}]}
  set: {command.review_s: 2}
  actors: [{name: a, team: TR, control: dummy, at: [40, 50]}, {name: b, team: TR, control: dummy, at: [40, 52]}, {name: c, team: TR, control: dummy, at: [40, 54]}, {name: d, team: TR, control: dummy, at: [40, 56]}]
  script: [{t: 0.1, kill: a}, {t: 0.1, kill: b}, {t: 0.1, kill: c}, {t: 0.1, kill: d}]
  teams: {TR: 10}
crouched footsteps:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}, {from: [0, 70], to: [300, 70]}]}
  actors: [{name: a, team: NC, at: [52, 69], order: hold}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 0, actor: thief, place: [50, 73]}, {t: 0, actor: thief, crouch: true}, {t: 0.5, actor: thief, move_to: [54, 73]}]
  seconds: 2.5
drivers pull a mix up to the cap:
  map: {size: [200, 100], objects: [{kind: terminal, name: garage, at: [20, 45], pad: [35, 50], owner: TR}]}
  actors: [{name: d0, team: TR, class: driver, at: [10, 40], order: {attack: [190, 50]}}, {name: d1, team: TR, class: driver, at: [10, 42], order: {attack: [190, 50]}}, {name: d2, team: TR, class: driver, at: [10, 44], order: {attack: [190, 50]}}, {name: d3, team: TR, class: driver, at: [10, 46], order: {attack: [190, 50]}}, {name: d4, team: TR, class: driver, at: [10, 48], order: {attack: [190, 50]}}, {name: d5, team: TR, class: driver, at: [10, 50], order: {attack: [190, 50]}}, {name: d6, team: TR, class: driver, at: [10, 52], order: {attack: [190, 50]}}, {name: d7, team: TR, class: driver, at: [10, 54], order: {attack: [190, 50]}}, {name: d8, team: TR, class: driver, at: [10, 56], order: {attack: [190, 50]}}]
  set: {motor_pool.most_vehicles: 6}
  seconds: 6
each target gets its own decision:
  mode: open_world
  map: {size: [100, 60]}
  actors: [{name: bot, team: NC, at: [30, 30], level: 10, order: hold}, {name: mark, team: TR, control: dummy, at: [50, 30], facing: 180, invulnerable: true, level: 20}, {name: peer, team: TR, control: dummy, at: [60, 38], level: 10}]
  seconds: 6
every kind of enemy is bought:
  mode: waves
  map: {size: [160, 60], walls: [{from: [70, 0], to: [70, 55]}], objects: [{kind: spawn_area, name: east, at: [80, 30], owner: NC}]}
  seconds: 2
  set: {director: {least: 0, most: 50, income: 100, interval_s: 0.1}, enemy: {ace: {share: 12, cost: 5}, basic: {share: 12, cost: 5}, driver: {share: 12}, support: {share: 12, cost: 5}, hacker: {share: 12, cost: 5}, av: {share: 12, cost: 5}, max: {cost: 5}, vet: {share: 12, cost: 5}}}
  actors: [{name: one, team: TR, control: dummy, at: [40, 30], invulnerable: true}]
footsteps are heard unless crouched:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}, {from: [0, 70], to: [300, 70]}]}
  actors: [{name: a, team: NC, at: [52, 69], order: hold}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 0, actor: thief, place: [50, 73]}, {t: 0, actor: thief, crouch: false}, {t: 0.5, actor: thief, move_to: [54, 73]}]
  seconds: 2.5
gunfire heard is a partial spot that draws the bot until it finds the shooter:
  map: {size: [120, 80], walls: [{from: [60, 36], to: [60, 48]}]}
  actors: [{name: guard, team: NC, at: [35, 40], facing: 180, invulnerable: true}, {name: mark, team: TR, control: dummy, at: [64, 42], invulnerable: true}]
  script: [{t: 0, actor: mark, fire_at: [110, 42], shots: 4}]
  set: {investigate.circle_chance: 0}
  seconds: 12
income pays for each type at its cost:
  mode: waves
  map: {size: [160, 60], walls: [{from: [70, 10], to: [70, 50]}], objects: [{kind: spawn_area, name: east, at: [80, 30], owner: NC, types: [basic]}]}
  actors: [{name: one, team: TR, control: dummy, at: [40, 30], invulnerable: true}]
  set: {director.least: 0, director.most: 50, director.income: 5, director.interval_s: 0.5, enemy.basic.cost: 10}
  seconds: 8.5
it brakes for corners and touches no wall:
  map: {size: [200, 100], walls: [{from: [60, 0], to: [60, 70]}, {from: [85, 30], to: [85, 100]}, {from: [110, 0], to: [110, 70]}], objects: [{kind: vehicle, name: car, model: harasser, at: [20, 50], owner: TR, facing: 0}]}
  actors: [{name: driver, team: TR, class: driver, at: [20, 53.5], order: {goto: [170, 50]}}]
  set: {crew.wait_s: 0}
  seconds: 10
it fights a duel until that is called off:
  mode: open_world
  map: {size: [100, 60]}
  actors: [{name: bot, team: NC, at: [30, 30], level: 10, order: hold}, {name: mark, team: TR, control: dummy, at: [50, 30], facing: 180, invulnerable: true, level: 20}]
  script: [{t: 2, actor: mark, challenge: bot}]
  set: {open_world.duel_s: 3}
  seconds: 8
it is on in waves and any mode can turn it on:
  map: {size: [120, 120]}
  actors: [{name: mark, team: TR, control: dummy, at: [60, 60], invulnerable: true}, {name: a, team: NC, at: [105, 57], facing: 180}, {name: b, team: NC, at: [105, 59], facing: 180}, {name: c, team: NC, at: [105, 61], facing: 180}, {name: d, team: NC, at: [105, 63], facing: 180}]
  seconds: 9
it reverses out of a dead end:
  map: {size: [200, 100], walls: [{from: [104.5, 46], to: [104.5, 54]}, {from: [92, 46], to: [104.5, 46]}, {from: [92, 54], to: [104.5, 54]}], objects: [{kind: vehicle, name: car, model: harasser, at: [100, 50], owner: TR, facing: 0}]}
  actors: [{name: driver, team: TR, class: driver, at: [95, 50], order: {goto: [20, 50]}}]
  set: {crew.wait_s: 0}
  seconds: 10
many see one threat and one or two call it:
  map: {size: [100, 340]}
  actors: [{name: w0, team: TR, class: basic, at: [20, 10], order: hold, facing: 0}, {name: w1, team: TR, class: basic, at: [20, 12], order: hold, facing: 0}, {name: w2, team: TR, class: basic, at: [20, 14], order: hold, facing: 0}, {name: w3, team: TR, class: basic, at: [20, 16], order: hold, facing: 0}, {name: w4, team: TR, class: basic, at: [20, 18], order: hold, facing: 0}, {name: w5, team: TR, class: basic, at: [20, 20], order: hold, facing: 0}, {name: w6, team: TR, class: basic, at: [20, 22], order: hold, facing: 0}, {name: w7, team: TR, class: basic, at: [20, 24], order: hold, facing: 0}, {name: intruder, team: NC, class: basic, at: [60, 17.0], control: dummy, invulnerable: true}]
  set: {vision.fov_deg: 180}
  seconds: 6
movement is seen sooner and a crouch later:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}]}
  actors: [{name: a, team: NC, at: [50, 50], order: hold}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 0, actor: thief, place: [150, 45]}, {t: 0, actor: thief, move_to: [150, 75]}]
  seconds: 4
newcomers in the light game:
  map: {size: [100, 40], objects: [{kind: goal_shrine, at: [50, 20]}, {kind: light_shrine, at: [20, 20], owner: TR}, {kind: spawn, at: [10, 20], owner: TR}, {kind: light_shrine, at: [80, 20], owner: NC}, {kind: spawn, at: [90, 20], owner: NC}]}
  mode: light
  teams: {TR: 2, NC: 2}
  seconds: 12
  set: {light.warm_up_s: 0.5, light_team.rush_chance: 0.9, light_team.rush_every_s: 5}
  script: [{t: 0.2, set: {population.scale: 2}}]
newcomers in the open world:
  map: {size: [60, 40], objects: [{kind: spawn, at: [20, 20], owner: TR}, {kind: spawn, at: [35, 20], owner: NC}]}
  mode: open_world
  teams: {TR: 1, NC: 1}
  seconds: 3
  script: [{t: 0.2, set: {population.scale: 3}}]
nothing is seen beyond the range:
  map: {size: [300, 200]}
  actors: [{name: guard, team: NC, at: [100, 100], facing: 0, order: hold}, {name: mark, team: TR, control: dummy, at: [245.0, 100.0], invulnerable: true}]
  seconds: 2.5
of six hackers one or two answer after a moment and the caller gets through:
  map: {size: [120, 60], walls: [{from: [60, 0], to: [60, 28]}, {from: [60, 32], to: [60, 60]}], objects: [{kind: door, name: gate, from: [60, 28], to: [60, 32], owner: NC}]}
  actors: [{name: stuck, team: TR, class: basic, at: [54, 30], order: {goto: [80, 30]}}, {name: hacker-0, team: TR, class: hacker, at: [36, 18], order: {goto: [36, 18]}}, {name: hacker-1, team: TR, class: hacker, at: [36, 22], order: {goto: [36, 22]}}, {name: hacker-2, team: TR, class: hacker, at: [36, 26], order: {goto: [36, 26]}}, {name: hacker-3, team: TR, class: hacker, at: [36, 30], order: {goto: [36, 30]}}, {name: hacker-4, team: TR, class: hacker, at: [36, 34], order: {goto: [36, 34]}}, {name: hacker-5, team: TR, class: hacker, at: [36, 38], order: {goto: [36, 38]}}]
  seconds: 12
one far shot raises suspicion and repeats raise threat:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}, {from: [0, 70], to: [300, 70]}]}
  actors: [{name: a, team: NC, at: [50, 50], order: hold}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 0, actor: thief, place: [50, 80]}, {t: 1, actor: thief, fire_at: [0, 100]}, {t: 4, actor: thief, fire_at: [0, 100]}, {t: 7, actor: thief, fire_at: [0, 100]}]
  seconds: 8
only a pesky vehicle is cheered:
  map: {size: [200, 80], walls: [{from: [50, 60], to: [50, 20]}, {from: [50, 20], to: [80, 20]}, {from: [80, 20], to: [80, 60]}, {from: [80, 60], to: [50, 60]}], objects: [{kind: vehicle, name: tank, model: lightning, at: [62, 40], owner: NC}]}
  actors: [{name: soldier-0, team: TR, class: basic, at: [35, 25], order: hold}, {name: soldier-1, team: TR, class: basic, at: [35, 27], order: hold}, {name: soldier-2, team: TR, class: basic, at: [35, 29], order: hold}, {name: soldier-3, team: TR, class: basic, at: [35, 31], order: hold}, {name: soldier-4, team: TR, class: basic, at: [35, 33], order: hold}, {name: soldier-5, team: TR, class: basic, at: [35, 35], order: hold}, {name: soldier-6, team: TR, class: basic, at: [35, 37], order: hold}, {name: soldier-7, team: TR, class: basic, at: [35, 39], order: hold}, {name: soldier-8, team: TR, class: basic, at: [35, 41], order: hold}, {name: soldier-9, team: TR, class: basic, at: [35, 43], order: hold}, {name: soldier-10, team: TR, class: basic, at: [35, 45], order: hold}, {name: soldier-11, team: TR, class: basic, at: [35, 47], order: hold}, {name: crew, team: NC, class: basic, at: [62, 37], control: dummy}, {name: victim-0, team: TR, class: basic, at: [180, 10], control: dummy}, {name: victim-1, team: TR, class: basic, at: [180, 12], control: dummy}]
  script: [{t: 0, actor: crew, use: tank}, {t: 1, actor: soldier-0, kill: tank}, {t: 0.5, actor: crew, kill: victim-0}, {t: 0.5, actor: crew, kill: victim-1}]
  seconds: 3
only the badly hurt call:
  map: {size: [200, 80]}
  actors: [{name: grazed, team: TR, class: basic, at: [20, 40], order: hold, health: 70}, {name: dying, team: TR, class: basic, at: [120, 40], order: hold, health: 20}]
  seconds: 8
passengers ride with the player and get out where it stops:
  map: {size: [300, 100], objects: [{kind: vehicle, name: car, model: sunderer, at: [30, 50], owner: TR, facing: 0}]}
  actors: [{name: you, team: TR, control: player, at: [30, 53]}, {name: soldier, team: TR, at: [15, 50], order: {attack: [290, 50]}}]
  script: [{t: 0, actor: you, use: car}, {t: 5, actor: you, move_to: [150, 50]}]
  seconds: 10
power ups and supplies only within the detour cost:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: a, team: TR, at: [60, 40], mana: 30}, {name: m, team: TR, at: [52, 44], control: dummy}]
  script: [{t: 0, actor: m, beg: true}]
  set: {light.warm_up_s: 0, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0, light_bot.detour_m: 8}
  seconds: 2.5
rage brings it closer:
  map: {size: [200, 80], walls: [{from: [180, 12], to: [180, 2]}, {from: [180, 2], to: [190, 2]}, {from: [190, 2], to: [190, 12]}, {from: [190, 12], to: [180, 12]}, {from: [180, 78], to: [180, 68]}, {from: [180, 68], to: [190, 68]}, {from: [190, 68], to: [190, 78]}, {from: [190, 78], to: [180, 78]}]}
  actors: [{name: vet, team: TR, class: vet, at: [30, 40], respawn: true, order: {goto: [30, 40]}}, {name: killer, team: NC, class: basic, at: [185, 7], control: dummy}, {name: mark, team: NC, class: basic, at: [55, 40], control: dummy, invulnerable: true, joined: false}]
  script: [{t: 0.1, actor: killer, kill: vet}, {t: 0.6, actor: killer, kill: vet}, {t: 1.1, actor: killer, kill: vet}, {t: 1.6, actor: killer, kill: vet}, {t: 3, actor: mark, join: true}]
  set: {respawn.wait_s: 0.3, respawn.bot_delay_s: 0, attitude.hunt_chance: 1, attitude.hunt_m: 0, chaos.level: 0, vision.fov_deg: 360}
  seconds: 10
rage raises accuracy:
  map: {size: [200, 80], walls: [{from: [180, 12], to: [180, 2]}, {from: [180, 2], to: [190, 2]}, {from: [190, 2], to: [190, 12]}, {from: [190, 12], to: [180, 12]}, {from: [180, 78], to: [180, 68]}, {from: [180, 68], to: [190, 68]}, {from: [190, 68], to: [190, 78]}, {from: [190, 78], to: [180, 78]}]}
  actors: [{name: vet, team: TR, class: vet, at: [10, 40], order: hold, respawn: true}, {name: killer, team: NC, class: basic, at: [185, 7], control: dummy}, {name: mark, team: NC, class: basic, at: [55, 40], control: dummy, invulnerable: true, joined: false}]
  script: [{t: 0.1, actor: killer, kill: vet}, {t: 0.6, actor: killer, kill: vet}, {t: 1.1, actor: killer, kill: vet}, {t: 1.6, actor: killer, kill: vet}, {t: 3, actor: mark, join: true}]
  set: {respawn.wait_s: 0.3, respawn.bot_delay_s: 0, attitude.hunt_chance: 1, attitude.hunt_m: 0, chaos.level: 0, vision.fov_deg: 360}
  seconds: 13
reinforcements arrive:
  map: {size: [60, 40], objects: [{kind: spawn, at: [10, 20], owner: TR}]}
  teams: {TR: 4}
  seconds: 0.6
  script: [{t: 0.2, set: {population.scale: 3}}]
respawns at three kinds of place:
  map: {size: [200, 60], objects: [{kind: vehicle, name: car, model: ams, at: [150, 30], owner: TR}, {kind: spawn, at: [10, 30], owner: TR}, {kind: console, name: tower, tower: true, at: [80, 10], owner: NC}, {kind: spawn, at: [85, 10], owner: NC, site: tower}]}
  seconds: 5
  set: {respawn.wait_s: 0.5, vision.range_m: 1}
  actors: [{name: a, team: TR, at: [155, 40], respawn: true}, {name: b, team: TR, at: [155, 20], respawn: true}, {name: c, team: NC, at: [90, 10], respawn: true}]
  script: [{t: 0.05, kill: a}, {t: 0.05, kill: b}, {t: 0.05, kill: c}]
seeing the thief is combat and it cools off a level at a time:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}]}
  actors: [{name: a, team: NC, at: [50, 50], order: hold}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, place: [60, 50]}, {t: 2, actor: thief, place: [3, 3]}]
  seconds: 60
shot from a new side a bot weighs which enemy is the worse threat:
  map: {size: [100, 100]}
  actors: [{name: guard, team: NC, at: [50, 50], order: hold, invulnerable: true}, {name: front, team: TR, control: dummy, at: [90, 50], invulnerable: true}, {name: flank, team: TR, control: dummy, at: [50, 58], invulnerable: true}]
  script: [{t: 2, actor: flank, fire_at: guard}]
  set: {chaos.grenades_per_min: 0}
  seed: 0
  seconds: 5
shots out of sight:
  seconds: 10
  map: {size: [160, 100]}
  set: {vision.range_m: 2, hearing.sharpness: 0.7}
  actors: [{name: a, team: TR, at: [20, 20]}, {name: b, team: TR, at: [20, 80], order: {attack: [20, 98]}}, {name: x, team: NC, control: dummy, at: [34, 20]}, {name: y, team: NC, control: dummy, at: [55, 80]}]
  script: [{t: 0.1, actor: x, fire_at: [150, 20]}, {t: 0.1, actor: y, fire_at: [150, 80]}, {t: 1.5, actor: x, fire_at: [150, 20]}, {t: 1.5, actor: y, fire_at: [150, 80]}, {t: 2, kill: x}]
spells cost mana and a pickup refills it:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}, {kind: mana, name: well, at: [65, 40]}]}
  actors: [{name: a, team: TR, at: [60, 40], control: dummy, mana: 40}]
  script: [{t: 0, actor: a, drop: fire}, {t: 1, actor: a, drop: fire}, {t: 4, actor: a, drop: fire}, {t: 2, actor: a, move_to: [65, 40]}]
  set: {light.warm_up_s: 120, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0}
  seconds: 5
support mends a comrade that it sees unasked but not one behind a wall:
  map: {size: [200, 80], walls: [{from: [56, 46], to: [56, 42.5]}, {from: [56, 42.5], to: [60, 42.5]}, {from: [60, 42.5], to: [60, 46]}, {from: [60, 46], to: [56, 46]}]}
  actors: [{name: medic, team: TR, class: support, at: [50, 40], order: {defend: [50, 40]}}, {name: seen, team: TR, class: basic, at: [60, 40], control: dummy, health: 60}, {name: hidden, team: TR, class: basic, at: [58, 44], control: dummy, health: 60}]
  seconds: 8
support repairs a vehicle and two do it faster:
  map: {size: [200, 100], objects: [{kind: vehicle, name: car, model: vanguard, at: [30, 50], owner: TR, health: 1000}]}
  actors: [{name: e0, team: TR, class: support, at: [20, 60], order: {defend: [20, 60]}}]
  seconds: 4
suppressive fire pins a bot behind cover:
  map: {size: [100, 60], walls: [{from: [22, 27], to: [22, 33], low: true}]}
  actors: [{name: bot, team: NC, at: [20, 30], order: hold, invulnerable: true}, {name: gunner, team: TR, class: max, control: dummy, at: [50, 30], invulnerable: true}]
  script: [{t: 0, actor: gunner, fire_at: [20, 31], shots: 100}]
  set: {class.max.aim.recoil: 0, weapon.dual_cycler.magazine: 500, chaos.grenades_per_min: 0}
  seconds: 5
the ace sends a rescue to a hacked base:
  map: {size: [300, 200], objects: [{kind: spawn, at: [10, 100], owner: TR, site: none}, {kind: console, name: home, at: [30, 100], owner: TR}, {kind: console, name: near, at: [170, 60], owner: NC}, {kind: console, name: far, at: [280, 170], owner: NC}]}
  mode: conquest
  teams: {TR: 20}
  actors: [{name: thief, team: NC, class: hacker, control: dummy, at: [31, 100], invulnerable: true}]
  script: [{t: 0, actor: thief, use: home}]
  set: {hack.console_s: 1, vision.range_m: 1}
  seconds: 2
the ace tries elsewhere when an attack gets nowhere:
  map: {size: [300, 200], objects: [{kind: spawn, at: [10, 100], owner: TR, site: none}, {kind: console, name: home, at: [30, 100], owner: TR}, {kind: console, name: near, at: [170, 60], owner: NC}, {kind: console, name: far, at: [280, 170], owner: NC}]}
  mode: conquest
  teams: {TR: 20}
  set: {command.patience_s: 10, command.review_s: 4}
  seconds: 14
the cone is sixty degrees wide:
  map: {size: [300, 200]}
  actors: [{name: guard, team: NC, at: [100, 100], facing: 0, order: hold}, {name: mark, team: TR, control: dummy, at: [120.0, 100.0], invulnerable: true}]
  seconds: 2.5
the farther enemy fires first:
  seconds: 2
  map: {size: [160, 100]}
  set: {recognition.close_s: 0.3, recognition.medium_s: 0.3}
  actors: [{name: a, team: TR, at: [20, 50], order: hold, invulnerable: true}, {name: x, team: NC, control: dummy, at: [40, 52], invulnerable: true}, {name: y, team: NC, control: dummy, at: [34, 48], invulnerable: true}]
  script: [{t: 0, actor: x, fire_at: a, shots: 5}]
the fewest are kept alive without points and the most never passed:
  mode: waves
  map: {size: [160, 60], walls: [{from: [70, 10], to: [70, 50]}], objects: [{kind: spawn_area, name: east, at: [80, 30], owner: NC, types: [basic]}]}
  actors: [{name: one, team: TR, control: dummy, at: [40, 30], invulnerable: true}]
  set: {director.least: 5, director.most: 50, director.income: 0, director.interval_s: 0.5}
  seconds: 4
the killer is preferred to a nearer enemy:
  map: {size: [200, 80]}
  actors: [{name: vet, team: TR, class: vet, at: [20, 40], order: hold, respawn: true}, {name: killer, team: NC, class: basic, at: [45, 44], control: dummy, invulnerable: true}, {name: nearer, team: NC, class: basic, at: [32, 38], control: dummy, invulnerable: true}]
  script: [{t: 0.1, actor: killer, kill: vet}]
  set: {respawn.wait_s: 0.3, respawn.bot_delay_s: 0, attitude.hunt_chance: 1}
  seconds: 3
the other flanker falls:
  seconds: 6
  map: {size: [160, 100]}
  set: {flank.enabled: true, flank.angles: 4, flank.pace: 0.4}
  actors: [{name: a, team: TR, at: [50, 49], invulnerable: true}, {name: b, team: TR, at: [50, 51], invulnerable: true}, {name: x, team: NC, control: dummy, at: [75, 50], invulnerable: true}]
  script: [{t: 1.2, kill: b}]
the player can carry and score:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: you, team: TR, at: [15, 40], control: player}]
  script: [{t: 0, actor: you, move_to: [20, 40]}, {t: 2, actor: you, place: [100, 40]}]
  set: {light.warm_up_s: 0, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0}
  seconds: 5
the turn is a state with its reason:
  map: {size: [100, 100]}
  actors: [{name: guard, team: NC, at: [50, 50], order: hold, invulnerable: true}, {name: front, team: TR, control: dummy, at: [80, 50], invulnerable: true}, {name: flank, team: TR, control: dummy, at: [50, 60], invulnerable: true}]
  script: [{t: 2, actor: flank, fire_at: guard}]
  set: {shot_at.turn_chance: 1}
  seconds: 4
three enemies fire on a bot:
  seconds: 7
  map: {size: [160, 100]}
  set: {chaos.level: 0}
  actors: [{name: a, team: TR, at: [20, 50], invulnerable: true}, {name: x, team: NC, control: dummy, at: [45, 50], invulnerable: true}, {name: y, team: NC, control: dummy, at: [50, 58], invulnerable: true}, {name: z, team: NC, control: dummy, at: [40, 42], invulnerable: true, class: max, joined: false}]
  script: [{t: 1.5, actor: y, fire_at: a, shots: 12}, {t: 3, actor: z, join: true}, {t: 4, actor: x, fire_at: a, shots: 9}]
two Rogues steal a light in turn:
  mode: light
  seconds: 4
  map: {size: [160, 100], objects: [{kind: goal_shrine, at: [80, 50]}, {kind: light_shrine, at: [20, 50], owner: TR}, {kind: spawn, at: [5, 50], owner: TR}, {kind: light_shrine, at: [140, 50], owner: NC}, {kind: spawn, at: [155, 50], owner: NC}]}
  set: {light_team.rush_chance: 0, light.warm_up_s: 120}
  actors: [{name: a, team: TR, at: [60, 50], calling: rogue, invulnerable: true}, {name: b, team: NC, control: dummy, at: [62, 50], invulnerable: true, carrying: NC}]
two groups keep right and pass in a corridor:
  map: {size: [100, 60], walls: [{from: [50, 0], to: [50, 29.0], thickness: 20}, {from: [50, 31.0], to: [50, 60], thickness: 20}]}
  actors: [{name: a0, team: TR, at: [25, 28], order: {goto: [70, 28]}}, {name: a1, team: TR, at: [27, 28], order: {goto: [72, 28]}}, {name: a2, team: TR, at: [29, 28], order: {goto: [74, 28]}}, {name: a3, team: TR, at: [31, 28], order: {goto: [76, 28]}}, {name: a4, team: TR, at: [33, 28], order: {goto: [78, 28]}}, {name: a5, team: TR, at: [25, 30], order: {goto: [70, 30]}}, {name: a6, team: TR, at: [27, 30], order: {goto: [72, 30]}}, {name: a7, team: TR, at: [29, 30], order: {goto: [74, 30]}}, {name: a8, team: TR, at: [31, 30], order: {goto: [76, 30]}}, {name: a9, team: TR, at: [33, 30], order: {goto: [78, 30]}}, {name: a10, team: TR, at: [25, 32], order: {goto: [70, 32]}}, {name: a11, team: TR, at: [27, 32], order: {goto: [72, 32]}}, {name: a12, team: TR, at: [29, 32], order: {goto: [74, 32]}}, {name: a13, team: TR, at: [31, 32], order: {goto: [76, 32]}}, {name: a14, team: TR, at: [33, 32], order: {goto: [78, 32]}}, {name: b0, team: TR, at: [66, 28], order: {goto: [22, 28]}}, {name: b1, team: TR, at: [68, 28], order: {goto: [24, 28]}}, {name: b2, team: TR, at: [70, 28], order: {goto: [26, 28]}}, {name: b3, team: TR, at: [72, 28], order: {goto: [28, 28]}}, {name: b4, team: TR, at: [74, 28], order: {goto: [30, 28]}}, {name: b5, team: TR, at: [66, 30], order: {goto: [22, 30]}}, {name: b6, team: TR, at: [68, 30], order: {goto: [24, 30]}}, {name: b7, team: TR, at: [70, 30], order: {goto: [26, 30]}}, {name: b8, team: TR, at: [72, 30], order: {goto: [28, 30]}}, {name: b9, team: TR, at: [74, 30], order: {goto: [30, 30]}}, {name: b10, team: TR, at: [66, 32], order: {goto: [22, 32]}}, {name: b11, team: TR, at: [68, 32], order: {goto: [24, 32]}}, {name: b12, team: TR, at: [70, 32], order: {goto: [26, 32]}}, {name: b13, team: TR, at: [72, 32], order: {goto: [28, 32]}}, {name: b14, team: TR, at: [74, 32], order: {goto: [30, 32]}}]
  seconds: 10
two tanks and two lookouts:
  seconds: 8
  map: {size: [160, 100], objects: [{kind: vehicle, name: one, model: harasser, at: [60, 40], owner: NC}, {kind: vehicle, name: two, model: harasser, at: [60, 60], owner: NC}]}
  set: {warning.delay_s: 0.3}
  actors: [{name: a, team: TR, at: [20, 50], order: hold, ammunition: 0}, {name: b, team: TR, at: [20, 54], order: hold, ammunition: 0}, {name: t, team: NC, control: dummy, at: [60, 42]}, {name: u, team: NC, control: dummy, at: [60, 62], joined: false}, {name: x, team: NC, control: dummy, at: [50, 52], invulnerable: true}]
  script: [{t: 0.05, actor: t, use: one}, {t: 3, actor: u, join: true}, {t: 3.1, actor: u, use: two}]
vehicles to repair near an enemy:
  seconds: 4
  map: {size: [160, 100], objects: [{kind: vehicle, name: car, model: prowler, at: [22, 50], owner: TR, health: 100}]}
  set: {vision.fov_deg: 360, class.support.crew.seek_m: 0}
  actors: [{name: a, team: TR, at: [20, 44], class: ace}, {name: b, team: TR, at: [24, 44], class: support}, {name: c, team: TR, at: [26, 44], class: support}, {name: foe, team: NC, control: dummy, at: [20, 90], invulnerable: true, joined: false}]
  script: [{t: 2, actor: foe, join: true}]
vets and aces add a taunt:
  map: {size: [200, 80], walls: [{from: [50, 60], to: [50, 20]}, {from: [50, 20], to: [80, 20]}, {from: [80, 20], to: [80, 60]}, {from: [80, 60], to: [50, 60]}]}
  actors: [{name: soldier-0, team: TR, class: basic, at: [35, 40], order: hold}, {name: far, team: TR, class: basic, at: [140, 70], order: hold}, {name: ace, team: NC, class: basic, at: [55, 40], control: dummy}, {name: victim-0, team: TR, class: basic, at: [180, 10], control: dummy}, {name: victim-1, team: TR, class: basic, at: [180, 12], control: dummy}, {name: victim-2, team: TR, class: basic, at: [180, 14], control: dummy}, {name: victim-3, team: TR, class: basic, at: [180, 16], control: dummy}, {name: victim-4, team: TR, class: basic, at: [180, 18], control: dummy}, {name: victim-5, team: TR, class: basic, at: [180, 20], control: dummy}, {name: victim-6, team: TR, class: basic, at: [180, 22], control: dummy}, {name: victim-7, team: TR, class: basic, at: [180, 24], control: dummy}, {name: victim-8, team: TR, class: basic, at: [180, 26], control: dummy}, {name: victim-9, team: TR, class: basic, at: [180, 28], control: dummy}]
  script: [{t: 0.1, actor: ace, kill: victim-0}, {t: 0.1, actor: ace, kill: victim-1}, {t: 0.1, actor: ace, kill: victim-2}, {t: 0.1, actor: ace, kill: victim-3}, {t: 0.1, actor: ace, kill: victim-4}, {t: 0.1, actor: ace, kill: victim-5}, {t: 0.1, actor: ace, kill: victim-6}, {t: 0.1, actor: ace, kill: victim-7}, {t: 0.1, actor: ace, kill: victim-8}, {t: 0.1, actor: ace, kill: victim-9}, {t: 0.2, actor: soldier-0, kill: ace}]
  seconds: 6
whom a defender powers up:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: a, team: TR, at: [100, 40], role: fortress, mana: 30}, {name: m, team: TR, at: [100, 52], control: dummy}, {name: b, team: NC, at: [108, 40], control: dummy, invulnerable: true}]
  script: [{t: 0.5, actor: m, beg: true}]
  set: {light.warm_up_s: 120, light_team.rush_chance: 0, vision.fov_deg: 360, chaos.level: 0}
  seconds: 5
with nothing to hack a hacker comes to see and then leaves:
  map: {size: [200, 80]}
  actors: [{name: player, team: TR, class: basic, at: [56, 30], control: dummy}, {name: hacker-0, team: TR, class: hacker, at: [36, 18], order: {goto: [36, 18]}}]
  script: [{t: 1, actor: player, say: VNH}]
  seconds: 16
without a radio only those who hear or see are told:
  mode: garrison
  map: {size: [300, 140], walls: [{from: [0, 6], to: [6, 6]}, {from: [6, 0], to: [6, 6]}, {from: [0, 70], to: [300, 70]}]}
  actors: [{name: a, team: NC, at: [50, 60], order: hold, squad: x, ammunition: 0}, {name: hears, team: NC, at: [50, 73], order: hold, squad: x}, {name: sees, team: NC, at: [50, 15], order: hold, squad: x, facing: 90, ammunition: 0}, {name: walled, team: NC, at: [50, 88], order: hold, squad: x}, {name: far, team: NC, at: [5, 60], order: hold, squad: x, facing: 180}, {name: thief, team: TR, control: dummy, at: [3, 3], invulnerable: true}]
  script: [{t: 1, actor: thief, place: [95, 60]}]
  seconds: 3
a defender hears a far battle:
  seconds: 5
  map: {size: [200, 100], walls: [{from: [60, 0], to: [60, 100]}]}
  set: {hearing.through_walls: 1, hearing.sharpness: 2}
  actors: [{name: guard, team: NC, at: [120, 50], order: {defend: [120, 50]}}, {name: a, team: TR, control: dummy, at: [50, 10]}, {name: b, team: TR, control: dummy, at: [50, 90]}]
  script: [{t: 0, actor: a, fire_at: [0, 0]}, {t: 1.6, actor: b, fire_at: [0, 100]}, {t: 3.2, actor: a, fire_at: [0, 0]}]
a bearer is warned off the fortress:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: a, team: TR, at: [65, 40], carrying: TR}, {name: m, team: TR, at: [100, 50], control: dummy}]
  script: [{t: 1, actor: m, warn: true}]
  set: {light.warm_up_s: 120, light_team.rush_chance: 0, chaos.level: 0}
  seconds: 8
an enemy bearer slips out of sight:
  mode: light
  map: {size: [200, 100], walls: [{from: [68, 73], to: [68, 95]}], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: a, team: TR, at: [55, 70], role: rush}, {name: e, team: NC, at: [72, 70], control: dummy, carrying: NC, invulnerable: true}]
  script: [{t: 1.5, actor: e, place: [72, 92]}]
  set: {light.warm_up_s: 120, light_team.rush_chance: 0, chaos.level: 0, vision.fov_deg: 360}
  seconds: 5
a soldier is shot, powered up and shot again:
  mode: light
  map: {size: [200, 100], objects: [{kind: goal_shrine, at: [100, 40]}, {kind: light_shrine, at: [20, 40], owner: TR}, {kind: spawn, at: [5, 40], owner: TR}, {kind: light_shrine, at: [180, 40], owner: NC}, {kind: spawn, at: [195, 40], owner: NC}]}
  actors: [{name: a, team: TR, at: [60, 70], control: dummy}, {name: m, team: TR, at: [60, 73], control: dummy, mana: 100}, {name: e, team: NC, at: [65, 70], control: dummy}]
  script: [{t: 0, actor: e, fire_at: a, shots: 4}, {t: 1, actor: m, power_up: a}, {t: 2, actor: e, fire_at: a, shots: 4}]
  set: {light.warm_up_s: 120, light_team.rush_chance: 0, chaos.level: 0, armour.standard.points: 12}
  seconds: 3
a car runs into a soldier:
  map: {size: [160, 100], objects: [{kind: vehicle, name: car, model: harasser, at: [20, 50], owner: TR}]}
  actors: [{name: a, team: TR, at: [20, 53], control: dummy}, {name: e, team: NC, at: [32, 50], control: dummy}]
  script: [{t: 0, actor: a, use: car}, {t: 0.1, actor: a, move_to: [120, 50]}]
a grenade smokes between a bot and its enemy:
  game: {throwables: {flare: {}}}
  map: {size: [100, 40]}
  set: {grenade.smoke_s: 10, grenade.damage: 0, grenade.fuse_s: 0.5}
  actors: [{name: gun, team: TR, control: dummy, at: [10, 20], invulnerable: true, joined: false}, {name: bot, team: NC, at: [40, 20], facing: 180, order: hold}]
  script: [{t: 0.05, actor: gun, join: true}, {t: 0.1, actor: gun, throw_at: [25, 20]}]
  seconds: 3
two hurt bots in one place:
  map: {size: [100, 60]}
  actors: [{name: a, team: TR, at: [20, 30], order: hold, health: 20}, {name: b, team: TR, at: [24, 30], order: hold, health: 20}]
  seconds: 3
bots keep dying in a camped door:
  map: {size: [70, 40], walls: [{from: [30, 0], to: [30, 18.5]}, {from: [30, 21.5], to: [30, 34]}]}
  seconds: 9
  set: {duty.approach_deg: 0, caution.deaths: 2, caution.round_chance: 0.4, caution.party: 4, caution.again_s: 2}
  actors: [{name: d1, team: NC, control: dummy, at: [28, 19]}, {name: d2, team: NC, control: dummy, at: [27, 21]}, {name: a, team: NC, at: [52, 20], order: {attack: [8, 20]}}, {name: b, team: NC, at: [58, 12], order: {attack: [8, 20]}}, {name: c, team: NC, at: [64, 25], order: {attack: [8, 20]}}, {name: d, team: NC, at: [66, 18], order: {attack: [8, 20]}}, {name: e, team: NC, at: [62, 5], order: {attack: [8, 20]}}]
  script: [{t: 0.1, kill: d1}, {t: 0.2, kill: d2}]
a vet fights from behind a low wall:
  map: {size: [80, 40], walls: [{from: [47, 22], to: [47, 32], low: true}]}
  seconds: 14
  set: {chaos.level: 0, cover.chance: 1}
  actors: [{name: mark, team: TR, control: dummy, at: [20, 20], invulnerable: true}, {name: a, team: NC, class: vet, at: [50, 21], facing: 180}, {name: b, team: NC, class: vet, at: [52, 23], facing: 180}, {name: c, team: NC, at: [50, 29], facing: 190, order: {defend: [50, 29]}}]
  script: [{t: 9, actor: mark, place: [38, 24]}]
a vehicle and a comrade are in the line of fire:
  map: {size: [80, 90], objects: [{kind: vehicle, name: car, model: harasser, at: [27, 30], owner: TR}]}
  seconds: 7
  set: {chaos.level: 0, combat.advance_pace: 0, strafe.drift: 0, line_of_fire.chance: 0.5, aim.accuracy: 0.1, aim.least_error_deg: 5, line_of_fire.missing_s: 1.5}
  actors: [{name: a, team: TR, at: [20, 30]}, {name: a2, team: TR, at: [16, 30]}, {name: a3, team: TR, at: [12, 30], order: hold}, {name: mark, team: NC, control: dummy, at: [45, 30], invulnerable: true}, {name: b, team: TR, at: [20, 80], order: hold}, {name: pal, team: TR, control: dummy, at: [24, 77]}, {name: mark2, team: NC, control: dummy, at: [45, 80], invulnerable: true}]
  script: [{t: 1, actor: pal, move_to: [24, 80]}]
grenades land before and behind two guards:
  map: {size: [100, 90], walls: [{from: [39, 4], to: [39, 86], low: true}]}
  seconds: 4
  set: {live_grenade.chance: 1, hearing.sharpness: 0, glance.standing_deg: 0}
  actors: [{name: a, team: NC, at: [50, 20], facing: 180, order: {defend: [50, 20]}}, {name: b, team: NC, at: [50, 70], facing: 0, order: {defend: [50, 70]}}, {name: t1, team: TR, control: dummy, at: [38, 20], crouched: true}, {name: t2, team: TR, control: dummy, at: [38, 70], crouched: true}]
  script: [{t: 0.1, actor: t1, throw_at: [48, 20]}, {t: 0.1, actor: t2, throw_at: [48, 70]}]
somebody walks into a bot from behind:
  map: {size: [60, 40]}
  seconds: 2
  actors: [{name: bot, team: NC, at: [30, 20], order: hold}, {name: thief, team: TR, control: dummy, at: [28, 20], crouched: true}]
  script: [{t: 0, actor: thief, move_to: [45, 20]}]
a defender is sniped:
  map: {size: [200, 60], walls: [{from: [146, 33], to: [146, 40]}]}
  seconds: 11
  set: {vision.range_m: 50, aim.recoil_deg: 0, under_fire.hits: 2.1}
  actors: [{name: bot, team: NC, at: [150, 30], facing: 180, invulnerable: true, order: {defend: [150, 30]}}, {name: sniper, team: TR, control: dummy, at: [60, 30]}]
  script: [{t: 0.2, actor: sniper, fire_at: bot, shots: 2}, {t: 0.9, actor: sniper, fire_at: [150, 31.2], shots: 3}, {t: 1.6, actor: sniper, fire_at: bot, shots: 3}]
snipers and a dry bot meet a near enemy:
  map: {size: [160, 80]}
  seconds: 6
  set: {class.hacker.loadout.primary: sniper, chaos.level: 0}
  actors: [{name: mark, team: TR, control: dummy, at: [40, 40], invulnerable: true}, {name: a, team: NC, class: hacker, at: [65, 40], facing: 180}, {name: dry, team: NC, at: [40, 65], facing: 270, ammunition: 0}, {name: vet, team: NC, class: vet, at: [12, 40]}, {name: b, team: NC, at: [40, 33], facing: 90}]
an enemy bobs behind a low wall:
  map: {size: [80, 60], walls: [{from: [44, 20], to: [44, 40], low: true}]}
  seconds: 9
  set: {chaos.hidden_grenade_chance: 0, combat.advance_pace: 0}
  actors: [{name: bot, team: TR, at: [20, 30], order: hold}, {name: mark, team: NC, control: dummy, at: [45, 30], invulnerable: true}]
  script: [{t: 1, actor: mark, crouch: true}, {t: 2, actor: mark, crouch: false}, {t: 4.8, actor: mark, crouch: true}]
a flanker has a wall and a fallen comrade on its way:
  map: {size: [100, 100], walls: [{from: [58, 52], to: [76, 52]}]}
  seconds: 3
  set: {flank.enabled: true, flank.angles: 1, tactical_route.deaths: 0}
  actors: [{name: mark, team: TR, control: dummy, at: [50, 50], invulnerable: true}, {name: bot, team: NC, at: [80, 50], facing: 180}, {name: d, team: NC, control: dummy, at: [67, 57]}]
  script: [{t: 0, kill: d}]
a sentry hears one noise after another:
  map: {size: [80, 60], walls: [{from: [40, 0], to: [40, 60]}]}
  seconds: 8
  set: {memory.refresh_s: 0.2, investigate.look_s: 0.8, commitment.brief_s: 1}
  actors: [{name: bot, team: TR, at: [30, 30], order: hold}, {name: mark, team: NC, control: dummy, at: [45, 30]}]
  script: [{t: 0.1, actor: mark, fire_at: [70, 30]}, {t: 1.6, actor: mark, fire_at: [70, 30]}, {t: 3.1, actor: mark, fire_at: [70, 30]}, {t: 4.6, actor: mark, fire_at: [70, 30]}]
two enemies within one blast:
  map: {size: [100, 60]}
  actors: [{name: a, team: NC, at: [20, 30], order: hold}, {name: b, team: TR, at: [42, 29], control: dummy, invulnerable: true}, {name: c, team: TR, at: [42, 31], control: dummy, invulnerable: true}]
  seconds: 8
an outranged bot throws smoke:
  game: {throwables: {smoke: {set: {damage: 0, smoke_s: 3, radius_m: 5, fuse_s: 0.5}}}}
  map: {size: [200, 60]}
  set: {class.basic.loadout: {throwable: smoke, grenades: 3, primary: shotgun, secondary: none}, smoke_screen.chance: 1}
  actors: [{name: bot, team: NC, at: [150, 30], facing: 180, order: hold}, {name: enemy, team: TR, control: dummy, at: [115, 30], invulnerable: true}]
  seconds: 9
a tank loses sight of its enemy:
  map: {size: [200, 120], walls: [{from: [88, 63], to: [88, 90]}], objects: [{kind: vehicle, name: car, model: lightning, at: [40, 60], owner: TR, facing: 0}]}
  actors: [{name: driver, team: TR, class: driver, at: [40, 63], order: {attack: [180, 20]}}, {name: mark, team: NC, control: dummy, at: [90, 60], invulnerable: true}]
  script: [{t: 3, actor: mark, move_to: [90, 80]}]
  set: {drive.circle_chance: 0}
  seconds: 12
