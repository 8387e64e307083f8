name: matrix6
game: mafia
crowd: regulars
roles:
  goon: 1
  mafia_roleblocker: 0
  cop: 0
  doctor: 0
  jailkeeper: 0
  tracker: 0
  bulletproof: 0
  townie: 5
define:
  goon:
    faction: mafia
  mafia_roleblocker:
    faction: mafia
    abilities:
      seal: {do: block}
  cop:
    faction: town
    abilities:
      investigate: {do: inspect}
  doctor:
    faction: town
    abilities:
      heal: {do: protect}
  jailkeeper:
    faction: town
    abilities:
      jail: {do: [block, protect]}
  tracker:
    faction: town
    abilities:
      follow: {do: track}
  bulletproof:
    faction: town
    vests: 1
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
one_of:
  - {goon: 1, jailkeeper: 1, townie: 1}
  - {mafia_roleblocker: 1, cop: 1, doctor: 1}
  - {goon: 1, tracker: 1, bulletproof: 1}
  - {mafia_roleblocker: 1, jailkeeper: 1, bulletproof: 1}
  - {goon: 1, cop: 1, townie: 1}
  - {goon: 1, doctor: 1, tracker: 1}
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
  town: 60.9%..64.9%
  mafia: 35.1%..39.1%
  no_winner: 0%..2%
  mean_days: 3.4..3.76
