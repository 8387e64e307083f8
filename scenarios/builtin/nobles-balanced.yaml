# Single Nobles (单身贵族) for 12 players, with two house rules that make it fair among regulars, and make it last.
# Found by:
#   bansha tune nobles --players 12
name: nobles-balanced
game: nobles
roles:
  renegade: 4
  guardian: 7
  noble: 1
rules:
  renegade_goal: half
  guardians_win_from: 4
bands:
  renegades: 33%..37%
  guardians: 34.8%..38.8%
  nobles: 26.2%..30.2%
  no_winner: 0%..2%
  mean_days: 3.19..3.53
