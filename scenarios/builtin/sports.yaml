# Sports Mafia. It leaves out nominations, missed shots, and the vote on whether all the tied go out.
name: sports
game: mafia
roles:
  goon: 2
  don: 1
  sheriff: 1
  townie: 6
define:
  don: {like: rolecop, name: {en: don, zh: 黑帮老大}}
  sheriff: {like: cop, name: {en: sheriff, zh: 警探}}
factions:
  town:
    name: {en: town, zh: 红方}
  mafia:
    name: {en: mafia, zh: 黑方}
rules:
  reveal: none
  tie: runoff
  last_words: all
bands:
  town: 44.3%..48.3%
  mafia: 51.7%..55.7%
  no_winner: 0%..2%
  mean_days: 4.25..4.69
