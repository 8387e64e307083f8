name: 狙击之夜
game: mafia
roles:
  goon: 2
  cop: 1
  vigilante: 1
  狙击手: 1
  townie: 6
define:
  goon:
    faction: mafia
  cop:
    faction: town
    abilities:
      investigate: {do: inspect}
  vigilante:
    faction: town
    abilities:
      shoot: {do: kill, uses: 2}
  狙击手:
    faction: town
    abilities:
      snipe: {do: kill, uses: 1, only: even}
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
  without: []
table:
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
