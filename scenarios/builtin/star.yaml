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
  town: 83.4%..87.4%
  killers: 12.5%..16.5%
  no_winner: 0%..2.2%
  mean_days: 3.69..4.08
