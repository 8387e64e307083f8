name: wolf-beauty
game: mafia
crowd: regulars
roles:
  werewolf: 3
  wolf_beauty: 1
  seer: 1
  guard: 1
  witch: 1
  knight: 1
  townie: 4
define:
  werewolf:
    faction: mafia
  wolf_beauty:
    like: wolf_beauty
    faction: mafia
    abilities:
      charm: {do: link}
  seer:
    faction: town
    abilities:
      investigate: {do: inspect}
  guard:
    faction: town
    abilities:
      ward: {do: protect, self: true, repeat: false}
  witch:
    faction: town
    abilities:
      antidote: {do: protect, uses: 1, target: victim}
      poison: {do: kill, uses: 1, unstoppable: true}
  knight:
    like: knight
    faction: town
    abilities:
      duel: {do: kill, when: day, uses: 1, backfires_on: town, works_on: [mafia, rival], ends_day: true}
  townie:
    faction: town
factions:
  town:
    name: {en: village, zh: 好人阵营}
    wins:
      - {left: [mafia, rival], at_most: 0}
  mafia:
    name: {en: wolves, zh: 狼人阵营}
    wins:
      - {left: plain, at_most: 0}
      - {left: powers, at_most: 0}
  rival:
    wins:
      - parity
rules:
  first_phase: night
  reveal: none
  skip: allowed
  tie: runoff
  last_words: usual
  sheriff: elected
  self_destruct: allowed
  team_kill: optional
  double_save: dies
  win_check: at_once
  without: []
table:
  reads: 60%
  absence: 0%
bots:
  town:
    bot: expert
    dials:
      claim_clears: 0.3
      mass_claim: 0
      doubt_claims: 0.5
  mafia:
    bot: expert
    dials:
      fake_claim: 0.85
      counterclaim: 0.05
      bold_claim: 0.7
      risk_kill: 0.1
  rival:
    bot: expert
    dials:
      fake_claim: 0.85
      counterclaim: 0.05
      bold_claim: 0.7
      risk_kill: 0.1
bands:
  town: 55.4%..59.4%
  mafia: 40.6%..44.6%
  no_winner: 0%..2%
  mean_days: 3.54..3.91
