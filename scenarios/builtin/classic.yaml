# Classic Mafia for 11 players: Star Mafia with no ★, no critical points, and one kill a night.
# With random bots the town's win rate is known exactly, which makes this a check on the simulator.
name: classic
game: star
roles:
  killer: 2
  townie: 9
rules:
  stars: 0
  without: [poison, seal, track, pray]
  killer_actions: team
  reveal: role
  town_critical: off
  killer_critical: off
  idle_killers: host_kills
table:
  reads: none  # a yardstick, and no forecast
bands:
  town: 33.4%..37.4%
