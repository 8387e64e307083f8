# Star Mafia (★版杀) for 13 players, fair among regulars with no rule changed: it has a third killer.
# Found by:
#   bansha tune star --players 13
name: star-balanced
game: star
roles:
  killer: 3
  cop: 1
  doctor: 1
  townie: 8
bands:
  town: 51.2%..55.2%
  killers: 44.7%..48.7%
  no_winner: 0%..2.1%
  mean_days: 3.47..3.83
