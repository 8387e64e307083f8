name: nobles
game: nobles
crowd: regulars
roles:
  renegade: 5
  guardian: 5
  noble: 1
rules:
  failed_skill: spent
  bereavement: marks
  vote_result: dawn
  win_check: at_once
  fallen_guardians: can_win
  partners_know: seat
  red_card: ejects
  lost_love: stuck
  renegade_goal: all
  marks_to_convert: 3
  guardians_win_from: 2
  hold_every: 2
  without: []
table:
  reads: 60%
  absence: 0%
  misconduct: 0%
plans:
  pact: off
  walkout: off
bots:
  renegades:
    bot: expert
    dials:
      breakup_night: 1.4
      stall_night: 2
      candour: 0.05
      secrecy: 0.7
  guardians:
    bot: expert
    dials:
      hold_night: 1.15
      patience: 1
      bluff: 1
      consent: 0.5
      haste: 1
  nobles:
    bot: expert
    dials:
      trust: 0.5
      gamble: 1
bands:
  renegades: 4%..8%
  guardians: 57.3%..61.3%
  nobles: 32.8%..36.8%
  no_winner: 0%..2%
  mean_days: 2.48..2.74
