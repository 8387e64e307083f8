name: star
game: star
crowd: regulars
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
  reads: 60%
  absence: 0%
  story_defeat: 0%
  story_evasion: 0%
plans:
  roll_call: auto
  mass_claim: auto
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
  town: 83.7%..87.7%
  killers: 12.1%..16.1%
  no_winner: 0%..2.2%
  mean_days: 3.61..3.99
