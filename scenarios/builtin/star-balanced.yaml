# Star Mafia (★版杀) for 9 players, fair among casual and among expert players: two doctors who may not Heal themselves,
# and it opens at night.
# Found by:
#   bansha tune star --players 9 --vary roles.doctor=0..2 --vary rules.first_phase=day,night --vary rules.self_heal=allowed,barred
name: star-balanced
game: star
roles:
  killer: 2
  cop: 1
  doctor: 2
  townie: 4
rules:
  first_phase: night
  self_heal: barred
bands:
  town: 46.1%..50.1%
  killers: 49.3%..53.3%
  no_winner: 0%..2.6%
  mean_days: 2.16..2.38
