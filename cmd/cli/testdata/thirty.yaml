# As many different roles as a scenario can have.
game: mafia
roles: {goon: 3, godfather: 1, mafia_roleblocker: 1, serial_killer: 2, cop: 1, tracker: 1, watcher: 1, doctor: 1, guard: 1,
  bodyguard: 1, jailkeeper: 1, roleblocker: 1, vigilante: 1, hunter: 1, witch: 1, townie: 12}
