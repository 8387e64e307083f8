# Stands for plain games of 5 to 12. Random votes win it for the town 23% of the time, and those about 25%.
game: mafia
roles: {goon: 2, townie: 5}
rules: {skip: barred}
