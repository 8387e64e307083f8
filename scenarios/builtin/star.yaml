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
  town: 72%..76%
  killers: 23.9%..27.9%
  no_winner: 0%..2.1%
  mean_days: 4.29..4.74
