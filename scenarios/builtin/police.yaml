# 杀人游戏 with police (警版), who know each other and have one check a night between them.
name: police
game: mafia
roles:
  goon: 3
  cop: 3
  townie: 6
define:
  cop:
    abilities:
      investigate: {shared: true}
factions:
  mafia:
    wins:
      - {left: plain, at_most: 0}
      - {left: powers, at_most: 0}
rules:
  first_phase: night
  reveal: none
  skip: barred
  tie: runoff
  last_words: usual
bands:
  town: 11%..15%
  mafia: 85%..89%
  no_winner: 0%..2%
  mean_days: 2.46..2.72
