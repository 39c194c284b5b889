# botfeel play scenario.yaml   fights in it
# botfeel run scenario.yaml    runs it with no window, and checks `expect`
format: 1
game: game.yaml
map: map.yaml
seconds: 60

teams: {police: 4, gang: 5}  # bots from each team's mix, who respawn and look for the fight

actors:  # placed one by one
  - {name: you, team: police, class: officer, control: player, at: [12, 25], respawn: true}
  - name: boss
    team: gang
    class: marksman
    at: [60, 18]
    facing: 180
    order: {defend: [60, 18]}
    set: {loadout.health: 200}  # for this actor alone

expect:
  - {event: shot, team: gang, weapon: pump}
