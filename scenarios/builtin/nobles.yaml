# Single Nobles (单身贵族) for 11 players, with the roles and rules of its post.
# `bansha show nobles` lists everything that can be set.
name: nobles
game: nobles
roles:
  renegade: 5
  guardian: 5
  noble: 1
bands:
  renegades: 5.1%..9.1%
  guardians: 40.7%..44.7%
  nobles: 48.2%..52.2%
  no_winner: 0%..2%
  mean_days: 3.42..3.77
