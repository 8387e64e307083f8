# Matrix6, from the MafiaScum wiki. The host draws one of six deals, and the players know only the list.
name: matrix6
game: mafia
roles:
  goon: 1
  townie: 5
one_of:
  - {goon: 1, jailkeeper: 1, townie: 1}
  - {mafia_roleblocker: 1, cop: 1, doctor: 1}
  - {goon: 1, tracker: 1, bulletproof: 1}
  - {mafia_roleblocker: 1, jailkeeper: 1, bulletproof: 1}
  - {goon: 1, cop: 1, townie: 1}
  - {goon: 1, doctor: 1, tracker: 1}
bands:
  town: 60.9%..64.9%
  mafia: 35.1%..39.1%
  no_winner: 0%..2%
  mean_days: 3.4..3.76
