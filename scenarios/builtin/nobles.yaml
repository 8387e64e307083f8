# Single Nobles (单身贵族) for 11 players, with the roles and rules of its post.
# `bansha show nobles` lists everything that can be set.
name: nobles
game: nobles
roles:
  renegade: 5
  guardian: 5
  noble: 1
bands:
  renegades: 3.4%..7.4%
  guardians: 56.9%..60.9%
  nobles: 33.7%..37.7%
  no_winner: 0%..2%
  mean_days: 2.46..2.72
