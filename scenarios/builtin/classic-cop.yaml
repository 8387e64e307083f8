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
bands:
  town: 43.5%..47.5%
  killers: 52.5%..56.5%
  no_winner: 0%..2%
  mean_days: 3.43..3.79
