# Stands for the video games' first vote, of which only the chance of a hit is known: 4 in 17 is 23.5%, for their 23%.
game: mafia
roles: {goon: 4, townie: 13}
rules: {skip: barred}
