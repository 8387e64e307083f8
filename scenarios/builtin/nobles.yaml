# Single Nobles (单身贵族) for 11 players, with the roles and rules of its post.
# `bansha show nobles` lists everything that can be set.
name: nobles
game: nobles
roles:
  renegade: 5
  guardian: 5
  noble: 1
