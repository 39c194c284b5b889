# A close-quarters tactical shooter for two teams. Soldiers move slowly, see widely, and die in two to four hits.
# `botfeel play breach` fights it in a warehouse. docs/game-files.md explains each field.
format: 1
name: Breach

teams:
  police:
    label: Police
    colour: "#3f8cff"
    emblem: shield
    sound: crack
    mix: {assaulter: 3, breacher: 2, point: 2, marksman: 1}
    arms: {rifle: patrol_rifle}
  gang:
    label: Gang
    colour: "#ffb020"
    emblem: triangle
    sound: thump
    mix: {assaulter: 3, breacher: 2, point: 1, marksman: 1}
    arms: {rifle: battle_rifle}
    set: {aim.recoil: {times: 1.15}, style.closing: {times: 1.3}}

classes:
  assaulter:
    role: rifleman
    set: {loadout.primary: rifle}
  breacher:  # heavy plates and a shotgun: it wins a doorway, and loses a long aisle
    role: rifleman
    look: tank_hunter
    set:
      loadout: {primary: shotgun, armour: plates}
      move.run_m_s: {times: 0.92}
      strafe.enabled: true
  point:  # quick and light, and covers the others with smoke
    label: Point man
    role: rifleman
    look: infiltrator
    set:
      loadout: {primary: carbine, throwable: smoke, grenades: 2}
      move.run_m_s: {times: 1.15}
      strafe.enabled: true
  marksman:  # keeps its distance, and kills with one round
    role: rifleman
    look: veteran
    set:
      loadout: {primary: sniper, grenades: 0}
      aim: {accuracy: {times: 3.5}, reaction_s: {times: 1.6}}
      vision.fov_deg: {times: 0.7}
      combat.keep_range: {times: 2}
      strafe.drift: 0

weapons:
  patrol_rifle:
    like: cycler
    set: {damage: 36, magazine: 30, magazines: 4, refire_s: 0.1, reload_s: 2.2, speed_m_s: 800, kick: 2.2, best_m: 18}
  battle_rifle:
    like: patrol_rifle
    set: {damage: 44, magazine: 20, magazines: 6, refire_s: 0.14, kick: 2.8}
  smg:
    like: suppressor
    label: SMG
    set: {damage: 27, magazine: 30, refire_s: 0.075, spread_deg: 0.9, range_m: 70, kick: 1.5, best_m: 10, heard_m: 35}
  pump:
    like: sweeper
    label: Pump shotgun
    set: {damage: 24, pellets: 9, magazine: 6, refire_s: 0.85, reload_s: 3, spread_deg: 3, range_m: 28, best_m: 6}
  scoped_rifle:
    like: bolt_driver
    set: {damage: 130, magazine: 5, magazines: 5, refire_s: 1.4, reload_s: 2.8, speed_m_s: 900, kick: 0, best_m: 40}
  sidearm:
    like: repeater
    set: {damage: 28, magazine: 12, magazines: 3, draw_s: 0.35, best_m: 9}

arms: {pistol: sidearm, carbine: smg, rifle: patrol_rifle, shotgun: pump, heavy: pump, sniper: scoped_rifle}

armour:
  vest:
    set: {points: 30, direct: 4, splash: 10}
  plates:
    set: {points: 80, direct: 10, splash: 25}

throwables:
  frag:
    set: {damage: 150, radius_m: 5, fuse_s: 2.5, range_m: 20}
  smoke:
    set: {damage: 0, radius_m: 5, fuse_s: 1.2, range_m: 20, drag: 2.4, smoke_s: 12}

voice:
  VVV: I'm hit!
  VNG: Cover me!
  VNH: Door's locked!
  VVY: Moving
  VVB: Stay down
  VVZ: That's one
  VWT: Contact!
  VVF: Clear!
  VVE: Target down

set:
  loadout: {armour: vest, throwable: frag, grenades: 1}
  move: {run_m_s: 4.4, acceleration_m_s2: 24, backward_pace: 0.6}
  vision: {fov_deg: 100, range_m: 70}
  recognition: {close_m: 8, far_m: 30, close_s: [0.1, 0.25], medium_s: [0.25, 0.5], far_s: [0.5, 1]}
  aim: {burst_shots: [2, 4], pause_s: [0.25, 0.5], far_m: 40, first_error_deg: [3, 3.4]}
  combat: {keep_range: 0.7, advance_pace: 0.45, press_on_chance: 0}
  chaos: {grenades_per_min: 2}
  voice: {range_m: 25}
  rules: {reach_m: 1.8}
  respawn: {wait_s: 6, camped_m: 10}
  duel: {opponent: assaulter, range_m: 18}
  capture: {hold_s: 30}

promises:
  A fight is over in a moment:
    - {metric: time_to_kill_s, max: 0.9, bot: assaulter, range_m: 10, player: still}
  The shotgun owns the doorway:
    - {metric: player_deaths, min: 0.9, bot: breacher, range_m: 4, player: still, seconds: 2}
    - {metric: player_kills, min: 0.7, you: assaulter, bot: breacher, range_m: 30}
  The marksman owns the long aisle:
    - {metric: player_deaths, min: 0.8, bot: marksman, range_m: 45, player: still, seconds: 5}
  Whoever is seen first dies first:
    - {metric: player_kills, min: 0.85, bot: assaulter, range_m: 10, from_behind: true, holds: true}
