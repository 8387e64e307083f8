# Single Nobles (单身贵族) for 11 players, with the roles and rules of its post.
# `bansha show nobles` lists everything that can be set.
name: nobles
game: nobles
roles:
  renegade: 5
  guardian: 5
  noble: 1
bands:
  renegades: 4.2%..8.2%
  guardians: 41.2%..45.2%
  nobles: 48.6%..52.6%
  no_winner: 0%..2%
  mean_days: 3.46..3.83
