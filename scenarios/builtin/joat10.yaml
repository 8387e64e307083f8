# Jack of all trades for 10, the quick game of the Mafia Universe forum.
name: joat10
game: mafia
roles:
  goon: 2
  jack: 1
  townie: 7
bands:
  town: 54.9%..58.9%
  mafia: 41.1%..45.1%
  no_winner: 0%..2%
  mean_days: 4.11..4.55
