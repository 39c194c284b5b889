# A quay with a shed on it. Lengths are metres; x runs right and y down. The edge of the map is solid.
format: 1
size: [90, 50]

walls:  # 0.5 thick unless `thickness` is given
  # The shed, with a door to the west and a gap to the south.
  - {from: [52, 8], to: [76, 8]}
  - {from: [76, 8], to: [76, 28]}
  - {from: [76, 28], to: [68, 28]}
  - {from: [63, 28], to: [52, 28]}
  - {from: [52, 28], to: [52, 20]}
  - {from: [52, 17], to: [52, 8]}
  # Containers.
  - {from: [17, 19], to: [17, 31], thickness: 2.4}
  - {from: [30, 12], to: [38, 12], thickness: 2.4}
  - {from: [36, 36], to: [46, 36], thickness: 2.4}
  - {from: [74, 34], to: [74, 44], thickness: 2.4}
  # Low walls hide whoever crouches behind them.
  - {from: [30, 22], to: [30, 27], low: true}
  - {from: [58, 36], to: [58, 41], low: true}

areas:
  - {from: [0, 0], to: [90, 50], surface: paving}
  - {from: [52, 8], to: [76, 28], surface: floor, label: Shed}

objects:  # an `owner` is one of the game's teams
  - {kind: door, name: shed-door, from: [52, 17], to: [52, 20]}
  - {kind: terminal, name: van, at: [8, 32], owner: police}
  - {kind: spawn, at: [8, 25], radius: 4, owner: police}
  - {kind: spawn, at: [83, 39], radius: 4, owner: gang}
