# The nearest form of sports Mafia: it has no nominations, run-offs, last words or missed shots.
game: mafia
roles: {goon: 2, rolecop: 1, cop: 1, townie: 6}
rules: {reveal: none, tie: nobody}
