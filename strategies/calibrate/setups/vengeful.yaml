# A townie who is voted out on day 1 takes somebody along. The town also wins by voting out the boss.
game: mafia
roles: {boss: 1, goon: 1, townie: 3}
define:
  boss: {like: goon}
  townie:
    abilities:
      vengeance: {do: kill, when: voted_out, only: 1}
factions:
  town:
    wins: [{left: mafia, at_most: 0}, {voted_out: boss, at_least: 1}]
  mafia: {kill: none}
rules: {skip: barred}
