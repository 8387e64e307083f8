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
bands:
  town: 46.3%..50.3%
  killers: 49.7%..53.7%
  no_winner: 0%..2%
  mean_days: 3.47..3.83
