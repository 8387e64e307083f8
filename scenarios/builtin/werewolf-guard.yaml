# 预女猎守, by the leagues' rules.
name: werewolf-guard
game: mafia
roles:
  werewolf: 4
  seer: 1
  witch: 1
  hunter: 1
  guard: 1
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
  town: 55.6%..59.6%
  mafia: 40.4%..44.4%
  no_winner: 0%..2%
  mean_days: 3.72..4.11
