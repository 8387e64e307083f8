game: mafia
roles: {goon: 1, innocent_child: 1, townie: 2}
rules: {first_phase: night}
