# Your game: its teams, classes and weapons. Save this file while a fight runs, and the fight restarts with it.
# `like` starts from a shipped entry, or from one above. `set` takes any of the keys that the tuning panel shows.
format: 1
name: Harbour

weapons:  # each gets sliders, such as weapon.pump.damage
  pump: {like: sweeper, label: Pump gun, set: {damage: 16, pellets: 9}}
  patrol_rifle: {like: cycler, set: {damage: 26, magazine: 30}}
  long_rifle: {like: bolt_driver}
  revolver: {like: repeater, set: {damage: 40, magazine: 6, refire_s: 0.4}}

throwables:
  smoke: {label: Smoke, set: {damage: 0, smoke_s: 10, radius_m: 5}}

classes:  # a role's behaviours, a look, and values of its own
  officer:
    like: basic
    set: {loadout.primary: patrol_rifle, loadout.throwable: smoke}
  heavy:
    like: basic
    look: tank_hunter
    set: {loadout.primary: pump, loadout.health: 140}
  marksman:
    like: vet
    set:
      loadout: {primary: long_rifle, secondary: revolver, third: none}
      aim.accuracy: {times: 1.8}  # relative, so the slider for all bots still reaches it

teams:  # two to eight. All fight each other, unless one lists `allies`.
  police: {label: Police, colour: "#3070ff", mix: {officer: 3, marksman: 1}}
  gang: {label: Gang, colour: "#e0a020", mix: {heavy: 2, officer: 1}}

arms: {pistol: revolver}  # which weapon a loadout gets when it names a kind, such as pistol or rifle

voice: {VVV: Man down!, VWT: Over there!}

set:  # the game's defaults for all bots
  vision.fov_deg: 80
  move.run_m_s: 6

promises:  # what `botfeel feel` checks
  The pump gun is deadly up close:
    - {metric: player_deaths, min: 0.8, bot: heavy, range_m: 5, player: still, seconds: 3}
  A careful player beats an officer:
    - {metric: player_kills, min: 0.5, you: officer, bot: officer, range_m: 25}
