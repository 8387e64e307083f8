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
  renegades: 36.1%..40.1%
  guardians: 32.8%..36.8%
  nobles: 25.1%..29.1%
  no_winner: 0%..2%
  mean_days: 2.11..2.34
