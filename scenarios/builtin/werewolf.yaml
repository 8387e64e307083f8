# The usual board of 狼人杀 for 12, 预女猎白, without a sheriff. The wolves must wipe out either the townies or the powers.
name: werewolf
game: mafia
roles:
  werewolf: 4
  seer: 1
  witch: 1
  hunter: 1
  idiot: 1
  townie: 4
factions:
  town:
    name: {en: village, zh: 好人阵营}
  mafia:
    name: {en: wolves, zh: 狼人阵营}
    wins:
      - {left: plain, at_most: 0}
      - {left: powers, at_most: 0}
rules:
  first_phase: night
  reveal: none
  tie: nobody
bands:
  town: 26%..30%
  mafia: 70%..74%
  no_winner: 0%..2%
  mean_days: 3.31..3.66
