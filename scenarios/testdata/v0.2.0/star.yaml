name: star
game: star
roles:
  killer: 2
  cop: 1
  doctor: 1
  townie: 9
rules:
  killer_actions: each
  reveal: none
  first_phase: day
  town_critical: strict
  killer_critical: flipped
  killer_critical_test: once
  killer_critical_counts: living
  critical_notice: announced
  story_rescue: any_day
  heal_lasts: night
  poison: incurable
  self_heal: allowed
  bind: together
  star_death: lost
  stars: 1
  idle_killers: rest
  without: []
table:
  absence: 0%
  story_defeat: 0%
  story_evasion: 0%
plans:
  roll_call: on
  mass_claim: off
  hold_fire: auto
bots:
  town:
    bot: expert
    dials:
      cop_claims: 1
      claim_after: 2
      bind_above: 0.6
      save_below: 0.3
      pass_to_watched: 0.25
      doubt_claims: 0.5
      doubt_reports: 0.5
  killers:
    bot: expert
    dials:
      fake_claim: 0.65
      counterclaim: 0.2
      bold_claim: 1
      double_knife: 1
      fake_report: 0.5
bands:
  town: 72%..76%
  killers: 23.9%..27.9%
  no_winner: 0%..2.1%
  mean_days: 4.29..4.74
