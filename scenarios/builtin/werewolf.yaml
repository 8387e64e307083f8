# 预女猎白, by the leagues' rules. The wolves must put out either all the townies or all the powers.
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
  tie: runoff
  last_words: usual
  sheriff: elected
  self_destruct: allowed
  team_kill: optional
  double_save: dies
  win_check: at_once
bands:
  town: 39.4%..43.4%
  mafia: 56.6%..60.6%
  no_winner: 0%..2%
  mean_days: 3.32..3.66
