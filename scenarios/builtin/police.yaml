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
  town:
    name: {en: town, zh: 好人方}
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
  town: 58.5%..62.5%
  mafia: 37.5%..41.5%
  no_winner: 0%..2%
  mean_days: 3.48..3.84
