# Star Mafia (★版杀) for 13 players. One of the townies starts with the ★.
# `bansha show star` lists everything that can be set.
name: star
game: star
roles:
  killer: 2
  cop: 1
  doctor: 1
  townie: 9
bands:
  town: 83.7%..87.7%
  killers: 12.1%..16.1%
  no_winner: 0%..2.2%
  mean_days: 3.61..3.99
