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
  town: 47.7%..51.7%
  mafia: 36%..40%
  rival: 10.1%..14.1%
  no_winner: 0%..2.3%
  mean_days: 6.15..6.79
