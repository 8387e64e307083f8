# Jack of all trades for 10, the quick game of the Mafia Universe forum.
name: joat10
game: mafia
roles:
  goon: 2
  jack: 1
  townie: 7
bands:
  town: 55%..59%
  mafia: 41%..45%
  no_winner: 0%..2%
  mean_days: 4.18..4.62
