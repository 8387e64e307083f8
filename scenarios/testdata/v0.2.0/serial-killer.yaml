name: serial-killer
game: mafia
roles:
  goon: 1
  godfather: 1
  mafia_roleblocker: 1
  serial_killer: 1
  cop: 1
  doctor: 1
  bodyguard: 1
  vigilante: 1
  jailkeeper: 1
  townie: 7
define:
  goon:
    faction: mafia
  godfather:
    faction: mafia
    appears_as: townie
  mafia_roleblocker:
    faction: mafia
    abilities:
      seal: {do: block}
  serial_killer:
    faction: rival
    vests: 1
  cop:
    faction: town
    abilities:
      investigate: {do: inspect}
  doctor:
    faction: town
    abilities:
      heal: {do: protect}
  bodyguard:
    faction: town
    abilities:
      shield: {do: intercept}
  vigilante:
    faction: town
    abilities:
      shoot: {do: kill, uses: 2, backfires_on: town}
  jailkeeper:
    faction: town
    abilities:
      jail: {do: [block, protect]}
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
  town: 47.7%..51.7%
  mafia: 36%..40%
  rival: 10.1%..14.1%
  no_winner: 0%..2.3%
  mean_days: 6.15..6.79
