# 九人预女猎. It has no sheriff, and the witch may save herself on night 1.
name: werewolf-nine
game: mafia
roles:
  werewolf: 3
  seer: 1
  witch: 1
  hunter: 1
  townie: 3
define:
  witch:
    abilities:
      antidote: {self: 1}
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
  tie: runoff
  last_words: usual
  self_destruct: allowed
  team_kill: optional
  win_check: at_once
bands:
  town: 42.4%..46.4%
  mafia: 53.6%..57.6%
  no_winner: 0%..2%
  mean_days: 2.29..2.53
