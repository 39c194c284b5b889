name: bounding
about: Two bots cross a field by turns.
behaviours: [bounding]
seconds: 25
map: {size: [70, 30]}
actors:
  - {name: first, team: TR, at: [8, 13], order: {goto: [58, 15]}}
  - {name: second, team: TR, at: [8, 17], order: {goto: [58, 15]}}
expect:
  - {event: state, actor: first, why: covers its partner}
  - {event: state, actor: first, why: it is its turn}
  - {event: state, actor: second, why: covers its partner}
  - {event: state, actor: second, why: it is its turn}
  - {event: arrive, actor: first}
  - {event: arrive, actor: second}
