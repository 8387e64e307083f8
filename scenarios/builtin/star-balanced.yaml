# Star Mafia (★版杀) for 13 players, fair among casual and among expert players: the usual roles, opening at night.
# Found by:
#   bansha tune star --vary roles.cop=1..2 --vary roles.doctor=1..2 --vary rules.first_phase=day,night
name: star-balanced
game: star
roles:
  killer: 2
  cop: 1
  doctor: 1
  townie: 9
rules:
  first_phase: night
bands:
  town: 51.2%..55.2%
  killers: 44.7%..48.7%
  no_winner: 0%..2.1%
  mean_days: 3.25..3.59
