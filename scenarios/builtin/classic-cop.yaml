# Classic Mafia for 9 players, with a cop who can Investigate one player a night.
name: classic-cop
game: star
roles:
  killer: 2
  cop: 1
  townie: 6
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
  town: 46.1%..50.1%
  killers: 49.9%..53.9%
  no_winner: 0%..2%
  mean_days: 3.35..3.7
