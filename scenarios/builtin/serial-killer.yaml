# Three sides. The serial killer plays alone, and survives one kill. A vigilante who shoots the town dies of it.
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
  serial_killer:
    vests: 1
  vigilante:
    abilities:
      shoot: {uses: 2, backfires_on: town}
bands:
  town: 71.8%..75.8%
  mafia: 16.2%..20.2%
  rival: 5.9%..9.9%
  no_winner: 0%..2.1%
  mean_days: 5.97..6.6
