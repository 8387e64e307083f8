name: joat10
game: mafia
crowd: regulars
roles:
  goon: 2
  jack: 1
  townie: 7
define:
  goon:
    faction: mafia
  jack:
    like: jack
    faction: town
    abilities:
      check: {do: inspect, uses: 1}
      save: {do: protect, uses: 1}
      shot: {do: kill, uses: 1}
  townie:
    faction: town
factions:
  town:
    wins:
      - {left: [mafia, rival], at_most: 0}
  mafia:
    wins:
      - parity
  rival:
    wins:
      - parity
rules:
  first_phase: day
  reveal: role
  skip: allowed
  tie: draw
  last_words: none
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
  town: 55%..59%
  mafia: 41%..45%
  no_winner: 0%..2%
  mean_days: 4.18..4.62
