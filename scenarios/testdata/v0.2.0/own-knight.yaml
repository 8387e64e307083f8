name: k
game: mafia
roles:
  goon: 2
  jack: 1
  knight: 1
  村民: 3
  白狼王: 1
  骑士: 1
  townie: 3
define:
  goon:
    faction: mafia
  jack:
    faction: town
    abilities:
      check: {do: inspect, uses: 1}
      save: {do: protect, uses: 1}
  knight:
    like: vigilante
    faction: town
    abilities:
      shoot: {do: kill, uses: 1}
  村民:
    faction: town
  白狼王:
    like: wolf_king
    faction: mafia
    abilities:
      revenge: {do: kill, when: out}
  骑士:
    faction: town
    abilities:
      决斗: {do: block}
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
