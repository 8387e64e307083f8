# The usual quick game of the Mafia Universe forum. The jack has one check, one save and one shot.
game: mafia
roles: {goon: 2, jack: 1, townie: 7}
define:
  jack:
    faction: town
    abilities:
      check: {do: inspect, uses: 1}
      save: {do: protect, uses: 1}
      shot: {do: kill, uses: 1}
