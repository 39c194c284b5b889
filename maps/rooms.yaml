# Rooms, corridors and doorways, as on a first-person shooter's map. TR starts in the west and NC in the east.
#
# Metres; x runs right and y down. A gap between two walls is a doorway.
size: [76, 56]

areas:
  - {from: [0, 0], to: [76, 56], surface: floor}
  - {from: [0, 20], to: [12, 36], surface: dirt, label: TR start}
  - {from: [64, 20], to: [76, 36], surface: dirt, label: NC start}
  - {from: [28, 20], to: [48, 36], surface: paving, label: Court}
  - {from: [44, 0], to: [64, 15], surface: paving, label: Store}
  - {from: [44, 41], to: [64, 56], surface: paving, label: Workshop}

walls:
  # The outer wall.
  - {from: [0, 0.3], to: [76, 0.3], thickness: 0.6}
  - {from: [0, 55.7], to: [76, 55.7], thickness: 0.6}
  - {from: [0.3, 0], to: [0.3, 56], thickness: 0.6}
  - {from: [75.7, 0], to: [75.7, 56], thickness: 0.6}
  # Walls that run east and west.
  - {from: [0, 10], to: [11, 10], thickness: 0.6}
  - {from: [14, 10], to: [16, 10], thickness: 0.6}
  - {from: [16, 15], to: [20, 15], thickness: 0.6}
  - {from: [23, 15], to: [37, 15], thickness: 0.6}
  - {from: [40, 15], to: [57, 15], thickness: 0.6}
  - {from: [60, 15], to: [64, 15], thickness: 0.6}
  - {from: [0, 20], to: [3, 20], thickness: 0.6}
  - {from: [6, 20], to: [22, 20], thickness: 0.6}
  - {from: [25, 20], to: [31, 20], thickness: 0.6}
  - {from: [34, 20], to: [52, 20], thickness: 0.6}
  - {from: [55, 20], to: [70, 20], thickness: 0.6}
  - {from: [73, 20], to: [76, 20], thickness: 0.6}
  - {from: [0, 36], to: [3, 36], thickness: 0.6}
  - {from: [6, 36], to: [16, 36], thickness: 0.6}
  - {from: [19, 36], to: [42, 36], thickness: 0.6}
  - {from: [45, 36], to: [52, 36], thickness: 0.6}
  - {from: [55, 36], to: [70, 36], thickness: 0.6}
  - {from: [73, 36], to: [76, 36], thickness: 0.6}
  - {from: [16, 41], to: [24, 41], thickness: 0.6}
  - {from: [27, 41], to: [35, 41], thickness: 0.6}
  - {from: [38, 41], to: [57, 41], thickness: 0.6}
  - {from: [60, 41], to: [64, 41], thickness: 0.6}
  - {from: [0, 46], to: [10, 46], thickness: 0.6}
  - {from: [13, 46], to: [16, 46], thickness: 0.6}
  - {from: [12, 28], to: [22, 28], thickness: 0.6}
  - {from: [54, 28], to: [64, 28], thickness: 0.6}
  # Walls that run north and south.
  - {from: [16, 0], to: [16, 3], thickness: 0.6}
  - {from: [16, 6], to: [16, 16], thickness: 0.6}
  - {from: [16, 19], to: [16, 20], thickness: 0.6}
  - {from: [16, 36], to: [16, 37], thickness: 0.6}
  - {from: [16, 40], to: [16, 50], thickness: 0.6}
  - {from: [16, 53], to: [16, 56], thickness: 0.6}
  - {from: [30, 0], to: [30, 9], thickness: 0.6}
  - {from: [30, 12], to: [30, 15], thickness: 0.6}
  - {from: [30, 41], to: [30, 44], thickness: 0.6}
  - {from: [30, 47], to: [30, 56], thickness: 0.6}
  - {from: [44, 0], to: [44, 3], thickness: 0.6}
  - {from: [44, 6], to: [44, 15], thickness: 0.6}
  - {from: [44, 41], to: [44, 50], thickness: 0.6}
  - {from: [44, 53], to: [44, 56], thickness: 0.6}
  - {from: [64, 0], to: [64, 6], thickness: 0.6}
  - {from: [64, 9], to: [64, 22], thickness: 0.6}
  - {from: [64, 25], to: [64, 31], thickness: 0.6}
  - {from: [64, 34], to: [64, 47], thickness: 0.6}
  - {from: [64, 50], to: [64, 56], thickness: 0.6}
  - {from: [12, 20], to: [12, 22], thickness: 0.6}
  - {from: [12, 25], to: [12, 31], thickness: 0.6}
  - {from: [12, 34], to: [12, 36], thickness: 0.6}
  - {from: [28, 20], to: [28, 30], thickness: 0.6}
  - {from: [28, 33], to: [28, 36], thickness: 0.6}
  - {from: [48, 20], to: [48, 23], thickness: 0.6}
  - {from: [48, 26], to: [48, 36], thickness: 0.6}
  - {from: [43, 15], to: [43, 20], thickness: 0.6}
  - {from: [31, 36], to: [31, 41], thickness: 0.6}
  # Pillars and stacks.
  - {from: [36, 28], to: [40, 28], thickness: 4}
  - {from: [52, 7], to: [55, 7], thickness: 3}
  - {from: [53, 49], to: [56, 49], thickness: 3}
  - {from: [22, 6], to: [24, 6], thickness: 2}
  - {from: [36, 49], to: [38, 49], thickness: 2}
  - {from: [69, 13], to: [71, 13], thickness: 2}
  - {from: [69, 43], to: [71, 43], thickness: 2}
  # Low crates.
  - {from: [48, 11], to: [50.5, 11], thickness: 1, low: true}
  - {from: [59, 3], to: [59, 5.5], thickness: 1, low: true}
  - {from: [48, 45], to: [50.5, 45], thickness: 1, low: true}
  - {from: [60, 51], to: [60, 53.5], thickness: 1, low: true}
  - {from: [32, 24], to: [32, 26], thickness: 1, low: true}
  - {from: [44, 30], to: [44, 32], thickness: 1, low: true}
  - {from: [36, 6], to: [38, 6], thickness: 1, low: true}
  - {from: [22, 50], to: [24, 50], thickness: 1, low: true}

objects:
  - {kind: spawn, at: [6, 28], radius: 4, owner: TR, site: none}
  - {kind: spawn, at: [70, 28], radius: 4, owner: NC, site: none}
  - {kind: terminal, at: [1.5, 28], owner: TR, site: none}
  - {kind: terminal, at: [74.5, 28], owner: NC, site: none}
