# Single Nobles (单身贵族) for 10 players, with one house rule that makes it fair among casual and among expert players.
# Found by:
#   bansha tune nobles --players 10 --vary rules.renegade_goal=all,half,one
name: nobles-balanced
game: nobles
roles:
  renegade: 5
  guardian: 4
  noble: 1
rules:
  renegade_goal: half
bands:
  renegades: 35.5%..39.5%
  guardians: 31.3%..35.3%
  nobles: 27.2%..31.2%
  no_winner: 0%..2%
  mean_days: 2.64..2.91
