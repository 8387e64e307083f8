# The record of a game. It is secret until the game is over.
record: 1
dice: "2"

scenario: |
  name: matrix6
  game: mafia
  crowd: newcomers
  roles:
    goon: 1
    mafia_roleblocker: 0
    cop: 0
    doctor: 0
    jailkeeper: 0
    tracker: 0
    bulletproof: 0
    townie: 5
  define:
    goon:
      faction: mafia
    mafia_roleblocker:
      faction: mafia
      abilities:
        seal: {do: block}
    cop:
      faction: town
      abilities:
        investigate: {do: inspect}
    doctor:
      faction: town
      abilities:
        heal: {do: protect}
    jailkeeper:
      faction: town
      abilities:
        jail: {do: [block, protect]}
    tracker:
      faction: town
      abilities:
        follow: {do: track}
    bulletproof:
      faction: town
      vests: 1
    townie:
      faction: town
  factions:
    town:
      wins:
        - {left: [mafia, rival], at_most: 0}
    mafia:
      wins:
        - parity
    rival:
      wins:
        - parity
  one_of:
    - {goon: 1, jailkeeper: 1, townie: 1}
    - {mafia_roleblocker: 1, cop: 1, doctor: 1}
    - {goon: 1, tracker: 1, bulletproof: 1}
    - {mafia_roleblocker: 1, jailkeeper: 1, bulletproof: 1}
    - {goon: 1, cop: 1, townie: 1}
    - {goon: 1, doctor: 1, tracker: 1}
  rules:
    first_phase: day
    reveal: role
    skip: allowed
    tie: draw
    last_words: none
    sheriff: none
    self_destruct: barred
    team_kill: compulsory
    double_save: lives
    win_check: phase_end
    without: []
  table:
    absence: 0%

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

deal: |
  P1 is townie
  P2 is townie
  P3 is townie
  P4 is tracker
  P5 is goon
  P6 is townie
  P7 is goon
  P8 is townie
  P9 is doctor

day 1: |
  P1 vote P3
  P2 vote P1
  P3 vote P1
  P4 vote P1
  P5 vote P1
  P6 vote P4
  P7 vote P3
  P8 vote P1
  P9 vote P1

night 1: |
  P7 team kill P9
  P4 follow P8
  P9 heal P6

day 2: |
  P8 claims townie
  P4 claims tracker

  P2 vote P6
  P3 vote P2
  P4 vote P2
  P5 vote P2
  P6 vote P2
  P7 vote P4
  P8 vote P2

night 2: |
  P5 team kill P4
  P4 follow P5

day 3: |
  P3 vote P7
  P5 vote P7
  P6 vote P8
  P7 vote P5
  P8 vote P7

night 3: |
  P5 team kill P3

day 4: |
  P5 vote P6
  P6 vote P8
  P8 vote P6

announced: |
  deal | (to P1) P1 is dealt the role of townie.
  deal | (to P2) P2 is dealt the role of townie.
  deal | (to P3) P3 is dealt the role of townie.
  deal | (to P4) P4 is dealt the role of tracker.
  deal | (to P5) P5 is dealt the role of goon.
  deal | (to P5) On the same side, as goon: P7.
  deal | (to P6) P6 is dealt the role of townie.
  deal | (to P7) P7 is dealt the role of goon.
  deal | (to P7) On the same side, as goon: P5.
  deal | (to P8) P8 is dealt the role of townie.
  deal | (to P9) P9 is dealt the role of doctor.
  day 1 | P1 gets 6 votes: P2, P3, P4, P5, P8, P9.
  day 1 | P3 gets 2 votes: P1, P7.
  day 1 | P4 gets 1 vote: P6.
  day 1 | The vote falls on P1.
  day 1 | Out: P1 (revealed: townie).
  night 1 | Out: P9 (revealed: doctor).
  night 1 | (to P4) P4 is told that P8 visited nobody.
  day 2 | P2 gets 5 votes: P3, P4, P5, P6, P8.
  day 2 | P4 gets 1 vote: P7.
  day 2 | P6 gets 1 vote: P2.
  day 2 | The vote falls on P2.
  day 2 | Out: P2 (revealed: townie).
  night 2 | Out: P4 (revealed: tracker).
  night 2 | (to P4) P4 is told that P5 visited P4.
  day 3 | P7 gets 3 votes: P3, P5, P8.
  day 3 | P5 gets 1 vote: P7.
  day 3 | P8 gets 1 vote: P6.
  day 3 | The vote falls on P7.
  day 3 | Out: P7 (revealed: goon).
  night 3 | Out: P3 (revealed: townie).
  day 4 | P6 gets 2 votes: P5, P8.
  day 4 | P8 gets 1 vote: P6.
  day 4 | The vote falls on P6.
  day 4 | Out: P6 (revealed: townie).
  day 4 | A win for the mafia: the goal of the mafia is met.
  day 4 | Days begun: 4. Still in: P5, P8.
