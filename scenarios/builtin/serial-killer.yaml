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
  town: 71.7%..75.7%
  mafia: 16.7%..20.7%
  rival: 5.5%..9.5%
  no_winner: 0%..2.1%
  mean_days: 6.04..6.67
