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
  town: 48.5%..52.5%
  killers: 47.3%..51.3%
  no_winner: 0%..2.2%
  mean_days: 3.42..3.78
