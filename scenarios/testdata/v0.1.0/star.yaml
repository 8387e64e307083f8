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
  heal_lasts: night
  poison: incurable
  self_heal: allowed
  bind: together
  star_death: lost
  stars: 1
  without: [poison, seal]
table:
  absence: 5%
  story_defeat: 0%
  story_evasion: 0%
bots:
  town:
    draw: player
    mix:
      - bot: casual
        share: 30%
        dials:
          error_rate: 0.1
          follow_crowd: 0.7
      - bot: expert
        share: 70%
        dials:
          cop_claims: 1
          claim_after: 2
          bind_above: 0.6
          save_below: 0.3
          pass_to_watched: 0.25
  killers:
    draw: game
    mix:
      - bot: casual
        share: 33.33333333333333%
        dials:
          error_rate: 0.1
          follow_crowd: 0.7
      - bot: expert
        share: 33.33333333333333%
        dials:
          fake_claim: 0.65
          counterclaim: 0.4
          bold_claim: 0.9
          double_knife: 0.9
      - bot: random
        share: 33.33333333333333%
bands:
  town: 72.4%..76.4%
  killers: 23.5%..27.5%
  no_winner: 0%..2.1%
  mean_days: 4.3..4.75
