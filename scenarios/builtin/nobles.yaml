# Single Nobles (单身贵族) for 11 players, with the roles and rules of its post.
# `bansha show nobles` lists everything that can be set.
name: nobles
game: nobles
roles:
  renegade: 5
  guardian: 5
  noble: 1
bands:
  renegades: 4%..8%
  guardians: 57.3%..61.3%
  nobles: 32.8%..36.8%
  no_winner: 0%..2%
  mean_days: 2.48..2.74
