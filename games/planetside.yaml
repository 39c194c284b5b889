# The default game: three empires, with infantry, MAX suits, tanks and aircraft. docs/game-files.md explains each field.
format: 1
name: PlanetSide
standalone: true  # every other game builds on this one's entries

# The colours differ in lightness as well as hue. A deeper red would vanish into the grass for eyes without red cones.
teams:
  TR:  # pours on fire
    colour: "#ff5c2c"
    emblem: square
    sound: crack
    leader: ace
    set: {style.barrage: 1.6}
  NC:  # closes in
    colour: "#247cff"
    emblem: circle
    sound: thump
    leader: ace
    arms: {pistol: mag_scatter, rifle: gauss, heavy: jackhammer, anti_vehicle: phoenix,
      anti_infantry_suit: scattercannon, anti_vehicle_suit: falcon, anti_air_suit: sparrow}
    set: {style.closing: 2}
  VS:  # keeps its distance, and goes around
    colour: "#f0beff"
    emblem: diamond
    sound: zap
    leader: ace
    arms: {pistol: beamer, rifle: pulsar, heavy: lasher, anti_vehicle: lancer,
      anti_infantry_suit: quasar, anti_vehicle_suit: comet, anti_air_suit: starfire}
    set: {style.closing: 0.65, style.flanking: 1.5}

classes:
  basic:
    role: rifleman
  driver:
    role: crewman
    set:
      loadout: {armour: agile, primary: pistol, secondary: none}
  support:
    role: medic
    set:
      loadout: {armour: agile, primary: carbine}
  hacker:
    role: infiltrator
    set:
      loadout: {armour: agile, primary: carbine}
  av:
    label: AV
    role: tank_hunter
    set:
      loadout: {armour: reinforced, primary: carbine, secondary: anti_vehicle, third: rocket}
  max:
    label: MAX
    role: exosuit
    set:
      loadout: {armour: max, primary: suit, secondary: none, grenades: 0}
  vet:
    role: veteran
    set:
      loadout: {armour: agile, primary: heavy, secondary: rocket, third: rifle, grenades: 3}
  ace:
    role: commander
    set:
      loadout: {armour: reinforced, primary: heavy, secondary: anti_vehicle, third: rifle, grenades: 3}

mix: {basic: 36, driver: 9, support: 12, hacker: 11, av: 10, max: 7, vet: 15}

# The weapon of each kind, for a team that has none of its own.
arms:
  pistol: repeater
  carbine: suppressor
  rifle: cycler
  shotgun: sweeper
  heavy: mini_chaingun
  sniper: bolt_driver
  anti_vehicle: striker
  rocket: decimator
  anti_infantry_suit: dual_cycler
  anti_vehicle_suit: pounder
  anti_air_suit: burster
  melee: blade
  # What each calling of the light game carries, with `light.calling_weapons`.
  knight: crossbow
  mage: staff
  rogue: knives

voice:
  VVV: Help!
  VNG: Need a gunner!
  VNH: Need a hacker!
  VVY: "Yes"
  VVB: You can't beat me
  VVZ: Is that all you've got?
  VWA: "Warning: aircraft!"
  VWV: "Warning: vehicles!"
  VWT: "Warning: troops!"
  VVF: Fantastic!
  VVE: Excellent!

armour:
  standard:
    set: {points: 50, direct: 4, splash: 15}
  agile:
    set: {points: 100, direct: 6, splash: 25}
  reinforced:
    set: {points: 200, direct: 10, splash: 35}
  max:
    label: MAX
    powered: true
    unused: [splash]
    set: {points: 650, direct: 2}

throwables:
  grenade:
    set: {damage: 75, radius_m: 7, fuse_s: 2.2, range_m: 32, drag: 1.6, bounce: 0.45, throw_s: 0.7}

# A vehicle's gun is never drawn, and never runs dry. A weapon that holds a single shot fires no bursts, so has no kick.
weapons:
  repeater:
    look: pistol
    sound: pistol
    set: {role: infantry, damage: 20, max_damage: 20, vehicle_damage: 4, pellets: 1, magazine: 20, magazines: 5,
      refire_s: 0.2, reload_s: 1.6, draw_s: 0.5, speed_m_s: 500, range_m: 200, spread_deg: 0.25, kick: 1.5,
      splash_m: 0, best_m: 16, heard_m: 50}
  beamer:
    look: pistol
    sound: pistol
    set: {role: infantry, damage: 22, max_damage: 22, vehicle_damage: 5, pellets: 1, magazine: 16, magazines: 6,
      refire_s: 0.25, reload_s: 1.6, draw_s: 0.5, speed_m_s: 500, range_m: 200, spread_deg: 0.25, kick: 1.5,
      splash_m: 0, best_m: 16, heard_m: 50}
  mag_scatter:
    look: pistol
    sound: shotgun
    set: {role: infantry, damage: 13, max_damage: 13, vehicle_damage: 2, pellets: 6, magazine: 8, magazines: 6,
      refire_s: 0.6, reload_s: 1.8, draw_s: 0.5, speed_m_s: 400, range_m: 100, spread_deg: 2.6, kick: 1, splash_m: 0,
      best_m: 7, heard_m: 50}
  suppressor:
    sound: rifle
    set: {role: infantry, damage: 17, max_damage: 17, vehicle_damage: 3, pellets: 1, magazine: 25, magazines: 7,
      refire_s: 0.12, reload_s: 1.9, draw_s: 0.6, speed_m_s: 500, range_m: 200, spread_deg: 0.15, kick: 1,
      splash_m: 0, best_m: 20, heard_m: 70}
  cycler:
    sound: rifle
    set: {role: infantry, damage: 18, max_damage: 18, vehicle_damage: 4, pellets: 1, magazine: 50, magazines: 4,
      refire_s: 0.115, reload_s: 2.3, draw_s: 0.6, speed_m_s: 500, range_m: 200, spread_deg: 0, kick: 1, splash_m: 0,
      best_m: 26, heard_m: 70}
  gauss:
    sound: rifle
    set: {role: infantry, damage: 20, max_damage: 20, vehicle_damage: 5, pellets: 1, magazine: 30, magazines: 6,
      refire_s: 0.125, reload_s: 2, draw_s: 0.6, speed_m_s: 500, range_m: 200, spread_deg: 0, kick: 1, splash_m: 0,
      best_m: 26, heard_m: 70}
  pulsar:
    sound: rifle
    set: {role: infantry, damage: 20, max_damage: 20, vehicle_damage: 5, pellets: 1, magazine: 40, magazines: 5,
      refire_s: 0.13, reload_s: 2.1, draw_s: 0.6, speed_m_s: 500, range_m: 200, spread_deg: 0, kick: 1, splash_m: 0,
      best_m: 26, heard_m: 70}
  sweeper:
    sound: shotgun
    set: {role: infantry, damage: 12, max_damage: 12, vehicle_damage: 2, pellets: 8, magazine: 12, magazines: 5,
      refire_s: 0.75, reload_s: 2.4, draw_s: 0.6, speed_m_s: 400, range_m: 100, spread_deg: 2.4, kick: 1, splash_m: 0,
      best_m: 8, heard_m: 70}
  mini_chaingun:
    look: heavy
    sound: heavy
    set: {role: infantry, damage: 18, max_damage: 18, vehicle_damage: 4, pellets: 1, magazine: 100, magazines: 3,
      refire_s: 0.09, reload_s: 3.2, draw_s: 0.75, speed_m_s: 500, range_m: 200, spread_deg: 0.45, kick: 0.8,
      splash_m: 0, best_m: 18, heard_m: 80}
  jackhammer:
    look: heavy
    sound: shotgun
    set: {role: infantry, damage: 13, max_damage: 13, vehicle_damage: 3, pellets: 8, magazine: 16, magazines: 5,
      refire_s: 0.65, reload_s: 3, draw_s: 0.75, speed_m_s: 400, range_m: 100, spread_deg: 2.2, kick: 1, splash_m: 0,
      best_m: 8, heard_m: 80}
  lasher:
    look: heavy
    sound: heavy
    set: {role: infantry, damage: 30, max_damage: 30, vehicle_damage: 8, pellets: 1, magazine: 35, magazines: 5,
      refire_s: 0.19, reload_s: 2.8, draw_s: 0.75, speed_m_s: 120, range_m: 90, spread_deg: 0.35, kick: 1,
      splash_m: 0, best_m: 18, heard_m: 80}
  bolt_driver:
    sound: sniper
    unused: [kick]
    set: {role: infantry, damage: 100, max_damage: 100, vehicle_damage: 20, pellets: 1, magazine: 1, magazines: 20,
      refire_s: 0.5, reload_s: 2.2, draw_s: 0.6, speed_m_s: 500, range_m: 300, spread_deg: 0, splash_m: 0, best_m: 90,
      heard_m: 120}
  striker:
    look: launcher
    sound: rocket
    set: {role: vehicle, damage: 35, max_damage: 125, vehicle_damage: 175, pellets: 1, magazine: 5, magazines: 4,
      refire_s: 0.8, reload_s: 3, draw_s: 0.75, speed_m_s: 80, range_m: 200, spread_deg: 0.2, kick: 1, splash_m: 1.5,
      best_m: 45, heard_m: 90}
  phoenix:
    look: launcher
    sound: rocket
    unused: [kick]
    set: {role: vehicle, damage: 50, max_damage: 250, vehicle_damage: 350, pellets: 1, magazine: 1, magazines: 12,
      refire_s: 0.5, reload_s: 2.2, draw_s: 0.75, speed_m_s: 60, range_m: 200, spread_deg: 0.2, splash_m: 2,
      best_m: 45, heard_m: 90}
  lancer:
    look: launcher
    sound: sniper
    set: {role: vehicle, damage: 25, max_damage: 125, vehicle_damage: 175, pellets: 1, magazine: 6, magazines: 4,
      refire_s: 0.9, reload_s: 3, draw_s: 0.75, speed_m_s: 400, range_m: 250, spread_deg: 0.2, kick: 1, splash_m: 0,
      best_m: 55, heard_m: 90}
  decimator:
    look: launcher
    sound: rocket
    unused: [kick]
    set: {role: vehicle, damage: 80, max_damage: 300, vehicle_damage: 400, pellets: 1, magazine: 1, magazines: 3,
      refire_s: 0.5, reload_s: 3.2, draw_s: 0.75, speed_m_s: 45, range_m: 120, spread_deg: 0.4, splash_m: 2.5,
      best_m: 25, heard_m: 90}
  dual_cycler:
    sound: heavy
    unused: [draw_s]
    set: {role: infantry, damage: 18, max_damage: 18, vehicle_damage: 5, pellets: 1, magazine: 150, magazines: 4,
      refire_s: 0.08, reload_s: 3, speed_m_s: 500, range_m: 200, spread_deg: 0.7, kick: 0.6, splash_m: 0, best_m: 18,
      heard_m: 90}
  scattercannon:
    sound: shotgun
    unused: [draw_s]
    set: {role: infantry, damage: 13, max_damage: 13, vehicle_damage: 3, pellets: 8, magazine: 30, magazines: 4,
      refire_s: 0.55, reload_s: 3, speed_m_s: 400, range_m: 100, spread_deg: 2.6, kick: 1, splash_m: 0, best_m: 8,
      heard_m: 90}
  quasar:
    sound: heavy
    unused: [draw_s]
    set: {role: infantry, damage: 26, max_damage: 26, vehicle_damage: 7, pellets: 1, magazine: 80, magazines: 4,
      refire_s: 0.13, reload_s: 3, speed_m_s: 500, range_m: 200, spread_deg: 0.6, kick: 0.7, splash_m: 0, best_m: 18,
      heard_m: 90}
  pounder:
    sound: rocket
    unused: [draw_s]
    set: {role: vehicle, damage: 22, max_damage: 60, vehicle_damage: 90, pellets: 1, magazine: 24, magazines: 5,
      refire_s: 0.45, reload_s: 3, speed_m_s: 80, range_m: 140, spread_deg: 0.6, kick: 1, splash_m: 2, best_m: 35,
      heard_m: 90}
  falcon:
    sound: rocket
    unused: [draw_s]
    set: {role: vehicle, damage: 35, max_damage: 110, vehicle_damage: 170, pellets: 1, magazine: 16, magazines: 5,
      refire_s: 0.85, reload_s: 3, speed_m_s: 90, range_m: 180, spread_deg: 0.4, kick: 1, splash_m: 1.5, best_m: 35,
      heard_m: 90}
  comet:
    sound: rocket
    unused: [draw_s]
    set: {role: vehicle, damage: 26, max_damage: 75, vehicle_damage: 110, pellets: 1, magazine: 20, magazines: 5,
      refire_s: 0.55, reload_s: 3, speed_m_s: 70, range_m: 160, spread_deg: 0.5, kick: 1, splash_m: 1.5, best_m: 35,
      heard_m: 90}
  burster:
    sound: heavy
    unused: [draw_s]
    set: {role: aircraft, damage: 9, max_damage: 12, vehicle_damage: 36, pellets: 1, magazine: 40, magazines: 6,
      refire_s: 0.25, reload_s: 3, speed_m_s: 300, range_m: 220, spread_deg: 0.5, kick: 0.4, splash_m: 0, best_m: 60,
      heard_m: 90}
  sparrow:
    sound: heavy
    unused: [draw_s]
    set: {role: aircraft, damage: 18, max_damage: 25, vehicle_damage: 85, pellets: 1, magazine: 12, magazines: 8,
      refire_s: 0.6, reload_s: 3, speed_m_s: 220, range_m: 220, spread_deg: 0.3, kick: 0.4, splash_m: 0, best_m: 60,
      heard_m: 90}
  starfire:
    sound: heavy
    unused: [draw_s]
    set: {role: aircraft, damage: 12, max_damage: 16, vehicle_damage: 50, pellets: 1, magazine: 24, magazines: 7,
      refire_s: 0.35, reload_s: 3, speed_m_s: 260, range_m: 220, spread_deg: 0.4, kick: 0.4, splash_m: 0, best_m: 60,
      heard_m: 90}
  chaingun:
    turret: chaingun
    sound: heavy
    unused: [magazines, draw_s]
    set: {role: infantry, damage: 20, max_damage: 20, vehicle_damage: 12, pellets: 1, magazine: 100, refire_s: 0.11,
      reload_s: 3, speed_m_s: 500, range_m: 200, spread_deg: 0.5, kick: 0.5, splash_m: 0, best_m: 35, heard_m: 100}
  light_cannon:
    turret: light_cannon
    sound: cannon
    unused: [magazines, draw_s]
    set: {role: vehicle, damage: 55, max_damage: 120, vehicle_damage: 220, pellets: 1, magazine: 6, refire_s: 1.1,
      reload_s: 3, speed_m_s: 130, range_m: 200, spread_deg: 0.3, kick: 1, splash_m: 3.5, best_m: 50, heard_m: 130}
  heavy_cannon:
    turret: heavy_cannon
    sound: cannon
    unused: [magazines, draw_s]
    set: {role: vehicle, damage: 100, max_damage: 250, vehicle_damage: 480, pellets: 1, magazine: 4, refire_s: 2.2,
      reload_s: 4, speed_m_s: 150, range_m: 220, spread_deg: 0.3, kick: 1, splash_m: 5, best_m: 60, heard_m: 150}
  rail_gun:
    turret: rail_gun
    sound: cannon
    unused: [magazines, draw_s]
    set: {role: vehicle, damage: 70, max_damage: 200, vehicle_damage: 340, pellets: 1, magazine: 6, refire_s: 1.5,
      reload_s: 4, speed_m_s: 400, range_m: 250, spread_deg: 0.2, kick: 1, splash_m: 2, best_m: 65, heard_m: 130}
  rocket_pod:
    turret: rocket_pod
    sound: rocket
    unused: [magazines, draw_s]
    set: {role: vehicle, damage: 35, max_damage: 60, vehicle_damage: 90, pellets: 1, magazine: 12, refire_s: 0.3,
      reload_s: 4, speed_m_s: 110, range_m: 180, spread_deg: 0.9, kick: 0.5, splash_m: 3, best_m: 60, heard_m: 120}
  blade:
    look: blade
    sound: blade
    set: {role: infantry, damage: 20, max_damage: 20, vehicle_damage: 2, pellets: 3, magazine: 99, magazines: 50,
      refire_s: 0.4, reload_s: 0.1, draw_s: 0.2, speed_m_s: 60, range_m: 3.2, spread_deg: 9, kick: 0, splash_m: 0,
      best_m: 1.6, heard_m: 12}
  crossbow:
    look: crossbow
    sound: bow
    set: {role: infantry, damage: 48, max_damage: 48, vehicle_damage: 6, pellets: 1, magazine: 8, magazines: 10,
      refire_s: 0.42, reload_s: 1.8, draw_s: 0.5, speed_m_s: 120, range_m: 80, spread_deg: 0.1, kick: 1, splash_m: 0,
      best_m: 22, heard_m: 35}
  staff:
    look: staff
    sound: spell
    unused: [draw_s]
    set: {role: infantry, damage: 32, max_damage: 32, vehicle_damage: 8, pellets: 1, magazine: 12, magazines: 10,
      refire_s: 0.24, reload_s: 1.6, speed_m_s: 70, range_m: 60, spread_deg: 0.3, kick: 0.6, splash_m: 0,
      best_m: 18, heard_m: 50}
  knives:
    look: knife
    sound: blade
    set: {role: infantry, damage: 30, max_damage: 30, vehicle_damage: 2, pellets: 1, magazine: 10, magazines: 12,
      refire_s: 0.2, reload_s: 1.1, draw_s: 0.25, speed_m_s: 60, range_m: 36, spread_deg: 0.5, kick: 0.8, splash_m: 0,
      best_m: 9, heard_m: 15}

vehicles:
  harasser:
    kind: buggy
    look: harasser
    sound: wheels
    length_m: 3.8
    width_m: 2.2
    seats:
      - {role: driver}
      - {role: gunner, weapon: chaingun, ahead_m: -0.6}
    set: {health: 1250, top_km_h: 85, acceleration_m_s2: 11, turning_m: 6, pivot_deg_s: 0, tonnes: 1.2,
      turret_deg_s: 200}
  lightning:
    kind: light_tank
    look: lightning
    sound: tracks
    length_m: 4.4
    width_m: 2.6
    seats:
      - {role: driver, weapon: light_cannon}
    set: {health: 2000, top_km_h: 74, acceleration_m_s2: 8, turning_m: 6, pivot_deg_s: 60, tonnes: 8,
      turret_deg_s: 120}
  prowler:
    kind: tank
    teams: [TR]
    look: prowler
    sound: tracks
    length_m: 6
    width_m: 3.6
    seats:
      - {role: driver}
      - {role: gunner, weapon: heavy_cannon, ahead_m: 0.2}
      - {role: gunner, weapon: chaingun, ahead_m: -2.1}
    set: {health: 4800, top_km_h: 57, acceleration_m_s2: 5, turning_m: 8, pivot_deg_s: 40, tonnes: 30,
      turret_deg_s: 80}
  vanguard:
    kind: tank
    teams: [NC]
    look: vanguard
    sound: tracks
    length_m: 6.2
    width_m: 3.6
    seats:
      - {role: driver}
      - {role: gunner, weapon: heavy_cannon}
    set: {health: 5400, top_km_h: 60, acceleration_m_s2: 5, turning_m: 8, pivot_deg_s: 40, tonnes: 34,
      turret_deg_s: 80}
  magrider:
    kind: tank
    teams: [VS]
    look: magrider
    sound: hover
    length_m: 5.8
    width_m: 3.6
    seats:
      - {role: driver, weapon: chaingun, ahead_m: 1.9}
      - {role: gunner, weapon: rail_gun, ahead_m: -0.5}
    set: {health: 4200, top_km_h: 65, acceleration_m_s2: 6, turning_m: 7, pivot_deg_s: 55, tonnes: 22,
      turret_deg_s: 90}
  sunderer:
    kind: transport
    look: sunderer
    sound: wheels
    length_m: 7.4
    width_m: 3.2
    seats:
      - {role: driver}
      - {role: gunner, weapon: chaingun, ahead_m: 1.5}
      - {role: gunner, weapon: chaingun, ahead_m: -2.3}
    passengers: 8
    set: {health: 6000, top_km_h: 60, acceleration_m_s2: 4, turning_m: 10, pivot_deg_s: 0, tonnes: 18,
      turret_deg_s: 160}
  ams:
    label: AMS
    kind: mobile_spawn
    look: ams
    sound: wheels
    length_m: 6.4
    width_m: 3
    seats:
      - {role: driver}
    unused: [turret_deg_s]
    set: {health: 3000, top_km_h: 70, acceleration_m_s2: 4.5, turning_m: 9, pivot_deg_s: 0, tonnes: 12}
  mosquito:
    kind: aircraft
    look: mosquito
    sound: jet
    length_m: 4.6
    width_m: 3.4
    seats:
      - {role: driver, weapon: chaingun, ahead_m: 1.7}
    set: {health: 665, top_km_h: 120, acceleration_m_s2: 14, turning_m: 22, pivot_deg_s: 70, tonnes: 1.5,
      turret_deg_s: 120}
  reaver:
    kind: aircraft
    look: reaver
    sound: jet
    length_m: 5.4
    width_m: 4.2
    seats:
      - {role: driver, weapon: rocket_pod, ahead_m: 1.9}
    set: {health: 855, top_km_h: 104, acceleration_m_s2: 11, turning_m: 26, pivot_deg_s: 55, tonnes: 2.5,
      turret_deg_s: 100}
