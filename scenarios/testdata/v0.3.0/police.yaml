name: police
game: mafia
crowd: regulars
roles:
  goon: 3
  cop: 3
  townie: 6
define:
  goon:
    faction: mafia
  cop:
    faction: town
    abilities:
      investigate: {do: inspect, shared: true}
  townie:
    faction: town
factions:
  town:
    name: {en: town, zh: 好人方}
    wins:
      - {left: [mafia, rival], at_most: 0}
  mafia:
    wins:
      - {left: plain, at_most: 0}
      - {left: powers, at_most: 0}
  rival:
    wins:
      - parity
rules:
  first_phase: night
  reveal: none
  skip: barred
  tie: runoff
  last_words: usual
  sheriff: none
  self_destruct: barred
  team_kill: compulsory
  double_save: lives
  win_check: phase_end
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
  town: 58.5%..62.5%
  mafia: 37.5%..41.5%
  no_winner: 0%..2%
  mean_days: 3.48..3.84
