# A warehouse for the game in games/breach.yaml. Three routes run from west to east: the offices in the north, a long
# aisle down the middle, and the stacks in the south. Metres; x runs right and y down.
size: [78, 46]

areas:
  - {from: [0, 0], to: [78, 46], surface: paving}
  - {from: [1, 1], to: [7, 45], surface: road}
  - {from: [15, 4], to: [26, 15], label: Lobby}
  - {from: [26, 4], to: [37, 15], label: Office}
  - {from: [37, 4], to: [51, 15], label: Workshop}
  - {from: [51, 4], to: [63, 15], label: Store}
  - {from: [15, 15], to: [63, 28], label: Aisle}
  - {from: [15, 28], to: [63, 42], label: Stacks}

walls:
  # The shell, with three ways in at each end.
  - {from: [15, 4], to: [63, 4]}
  - {from: [15, 42], to: [63, 42]}
  - {from: [15, 4], to: [15, 8]}
  - {from: [15, 10.5], to: [15, 19]}
  - {from: [15, 24], to: [15, 35]}
  - {from: [15, 38], to: [15, 42]}
  - {from: [63, 4], to: [63, 8]}
  - {from: [63, 10.5], to: [63, 19]}
  - {from: [63, 24], to: [63, 32]}
  - {from: [63, 35], to: [63, 42]}
  # The offices and the workshop.
  - {from: [15, 15], to: [20, 15]}
  - {from: [22.5, 15], to: [39, 15]}
  - {from: [42, 15], to: [55, 15]}
  - {from: [57.5, 15], to: [63, 15]}
  - {from: [26, 4], to: [26, 10.5]}
  - {from: [26, 13], to: [26, 15]}
  - {from: [37, 4], to: [37, 6]}
  - {from: [37, 8.5], to: [37, 15]}
  - {from: [51, 4], to: [51, 10.5]}
  - {from: [51, 13], to: [51, 15]}
  - {from: [30, 8], to: [33, 8], thickness: 1, low: true}
  - {from: [44, 8], to: [44, 11], thickness: 1, low: true}
  # The aisle: two containers to fight round, and a narrow line from end to end between them.
  - {from: [28, 18.6], to: [34, 18.6], thickness: 2.4}
  - {from: [44, 24.4], to: [50, 24.4], thickness: 2.4}
  - {from: [22, 22.5], to: [22, 25.5], thickness: 1, low: true}
  - {from: [56, 17.5], to: [56, 20.5], thickness: 1, low: true}
  - {from: [36, 24], to: [38, 24], thickness: 1.2, low: true}
  - {from: [41, 19], to: [43, 19], thickness: 1.2, low: true}
  # The stacks.
  - {from: [15, 28], to: [26, 28], thickness: 1}
  - {from: [29.5, 28], to: [39, 28], thickness: 1}
  - {from: [42.5, 28], to: [53, 28], thickness: 1}
  - {from: [56.5, 28], to: [63, 28], thickness: 1}
  - {from: [22, 32], to: [22, 38.5], thickness: 1.6}
  - {from: [31, 35], to: [31, 42], thickness: 1.6}
  - {from: [36, 33], to: [44, 33], thickness: 1.6}
  - {from: [48, 35], to: [48, 42], thickness: 1.6}
  - {from: [57, 32], to: [57, 38.5], thickness: 1.6}
  - {from: [38, 38], to: [41, 38], thickness: 1, low: true}
  # Parked vans keep each spawn out of the aisle's line.
  - {from: [11.5, 18], to: [11.5, 25], thickness: 2}
  - {from: [67, 18], to: [67, 25], thickness: 2}

objects:
  - {kind: door, name: office-door, from: [15, 8], to: [15, 10.5]}
  - {kind: door, name: workshop-door, from: [63, 8], to: [63, 10.5]}
  - {kind: door, name: inner-door, from: [37, 6], to: [37, 8.5]}
  - {kind: spawn, at: [4.5, 21.5], radius: 3, owner: police}
  - {kind: spawn, at: [73.5, 21.5], radius: 3, owner: gang}
  - {kind: terminal, name: police-van, at: [8, 28], owner: police}
  - {kind: terminal, name: gang-cache, at: [71, 15], owner: gang}
