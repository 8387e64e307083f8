# Single Nobles (单身贵族) for 12 players, with three house rules that make it fair among casual and among expert players.
# Found by:
#   bansha tune nobles --players 12 --vary rules.renegade_goal=all,half,one --vary rules.marks_to_convert=2,3 --vary rules.guardians_win_from=2,3
name: nobles-balanced
game: nobles
roles:
  renegade: 3
  guardian: 7
  noble: 2
rules:
  renegade_goal: one
  marks_to_convert: 2
  guardians_win_from: 3
bands:
  renegades: 30.9%..34.9%
  guardians: 27.1%..31.1%
  nobles: 36%..40%
  no_winner: 0%..2%
  mean_days: 2.55..2.82
