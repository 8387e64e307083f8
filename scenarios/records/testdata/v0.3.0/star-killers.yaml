# The record of a game. It is secret until the game is over.
record: 1
dice: "4"

scenario: |
  name: star-balanced
  game: star
  crowd: regulars
  roles:
    killer: 3
    cop: 1
    doctor: 1
    townie: 8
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
    absence: 10%
    story_defeat: 5%
    story_evasion: 0%
  plans:
    roll_call: auto
    mass_claim: auto
    hold_fire: auto
  bots:
    town:
      bot: casual
      dials:
        error_rate: 0.1
        follow_crowd: 0.7
    killers:
      bot: casual
      dials:
        error_rate: 0.1
        follow_crowd: 0.7
        distance: 0.9

players: |
  P1
  P2
  P3
  P4
  P5
  P6
  P7
  P8
  P9
  P10
  P11
  P12
  P13

deal: |
  P1 is townie
  P2 is townie
  P3 is cop
  P4 is townie
  P5 is killer
  P6 is doctor
  P7 is killer
  P8 is townie
  P9 is townie
  P10 is townie
  P11 is killer
  P12 is townie
  P13 is townie
  star P9

day 0: |
  P6 absent
  P8 absent

  P1 vote P2
  P2 vote P9
  P3 vote P5
  P4 vote P2
  P5 vote P2
  P7 vote P2
  P9 vote P2
  P10 vote P2
  P11 vote P2
  P12 vote P2
  P13 vote P2

  P9 story miracle

night 1: |
  P5 absent

  P9 possess P12
  P9 bind P12
  P9 heir P13

  P7 knife P4
  P11 knife P8
  P3 investigate P9
  P6 heal P3

day 1: |
  P3 absent
  P5 absent
  P13 absent

  P1 vote P13
  P6 vote P13
  P7 vote P13
  P9 vote P13
  P10 vote P13
  P11 vote P13
  P12 vote P13

night 2: |
  P5 knife P12
  P7 knife P10
  P11 knife P9
  P3 investigate P11
  P6 heal P6

announced: |
  deal | (to P1) P1 is dealt the role of townie.
  deal | (to P2) P2 is dealt the role of townie.
  deal | (to P3) P3 is dealt the role of cop.
  deal | (to P4) P4 is dealt the role of townie.
  deal | (to P5) P5 is dealt the role of killer.
  deal | (to P5) The killers are P5, P7, P11.
  deal | (to P6) P6 is dealt the role of doctor.
  deal | (to P7) P7 is dealt the role of killer.
  deal | (to P7) The killers are P5, P7, P11.
  deal | (to P8) P8 is dealt the role of townie.
  deal | (to P9) P9 is dealt the role of townie.
  deal | (to P9) P9 now holds a ★.
  deal | (to P10) P10 is dealt the role of townie.
  deal | (to P11) P11 is dealt the role of killer.
  deal | (to P11) The killers are P5, P7, P11.
  deal | (to P12) P12 is dealt the role of townie.
  deal | (to P13) P13 is dealt the role of townie.
  day 0 | P2 gets 9 votes: P1, P4, P5, P7, P9, P10, P11, P12, P13.
  day 0 | P5 gets 1 vote: P3.
  day 0 | P9 gets 1 vote: P2.
  day 0 | No vote from P6, P8.
  day 0 | The vote falls on P2.
  day 0 | Out: P2.
  day 0 | (to P9) The ★ (P9) is told: triggered by P9.
  day 0 | (asking P9) The vote has chosen P2. Your ★ may act now.
  night 1 | (to P12) P12 is told that their card is flipped.
  night 1 | (asking P9) Your ★ is triggered, and must respond in this phase.
  night 1 | Out: P4, P8.
  night 1 | (to P3) P3 is told that P9 is town.
  night 1 | (to P3) P3 is told that P9 holds a ★.
  night 1 | (to P13) P13 now holds a ★, and its list. Tapped: P12. Bound: P12.
  day 1 | P13 gets 7 votes: P1, P6, P7, P9, P10, P11, P12.
  day 1 | No vote from P3, P5, P13.
  day 1 | The vote falls on P13.
  day 1 | Out: P13.
  night 2 | Out: P9, P10, P12.
  night 2 | A win for the killers: the killers match the town in number.
  night 2 | Days begun: 2. Still in: P1, P3, P5, P6, P7, P11.
  night 2 | (to P3) P3 is told that P11 is a killer.
