name: "<b>a|b</b> & [c](d) *版杀*"
game: star
roles: {killer: 2, townie: 9}
bots: random
bands:
  town: 80%..100%
  unfinished: 0%..0.01%
  mean_days: 1..9
