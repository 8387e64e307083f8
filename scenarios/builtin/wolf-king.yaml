# 狼王守卫, by the leagues' rules.
name: wolf-king
game: mafia
roles:
  werewolf: 3
  wolf_king: 1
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
  town: 42%..46%
  mafia: 54%..58%
  no_winner: 0%..2%
  mean_days: 3.41..3.77
