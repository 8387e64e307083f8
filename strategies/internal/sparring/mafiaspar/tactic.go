package mafiaspar

import (
	"maps"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// A tactic is one trick. What it leaves nil is left to the wrapped player.
type tactic struct {
	name  string
	help  sim.Text
	dials sim.Dials // moved for the wrapped player

	talk func(*player, mafia.View, mafia.Floor) // before the wrapped player has its turn
	// mute reports whether the wrapped player must not talk now.
	mute func(*player, mafia.View, mafia.Floor) bool
	// suspects narrows the seats that the wrapped player may vote for. The town says so when that moves its vote.
	suspects func(*player, mafia.View, sim.Seats) sim.Seats
	vote     func(*player, mafia.View, sim.Seats) sim.Seat
	victims  func(*player, mafia.View) sim.Seats                                              // those among whom to kill, if any
	order    func(*player, mafia.View, mafia.Abilities) (_ mafia.Order, open mafia.Abilities) // its own, or else what is left open
}

// Written returns the bots that play as inner does, but for one trick each, and the amateur in each faction's seats.
func Written(inner, amateur mafia.Bot) (bots []sim.Bot) {
	for faction, tactics := range [][]tactic{mafia.Town: townTactics, mafia.Mafia: teamTactics, mafia.Rival: teamTactics} {
		amateur.Factions = sim.SetOf(sim.Faction(faction))
		bots = append(bots, amateur)
		for _, t := range slices.Concat(tactics, idlers) {
			bot := inner
			bot.Factions, bot.New = sim.SetOf(sim.Faction(faction)), func(s mafia.Seating) mafia.Player {
				own := s.Dials
				s.Dials = sim.Dials{}
				maps.Copy(s.Dials, own)
				maps.Copy(s.Dials, t.dials)
				return inner.New(s)
			}
			bots = append(bots, bot.Wrap(t.name, t.help, func(inner mafia.Talker, s mafia.Seating) mafia.Player {
				return &tactician{newPlayer(inner, s), t}
			}))
		}
	}
	return bots
}

// idlers each leave one kind of ability unused.
var idlers = func() (tactics []tactic) {
	names := []sim.Text{sim.T("kill", "击杀"), sim.T("protect", "保护"), sim.T("intercept", "挡刀"), sim.T("block", "封印"),
		sim.T("inspect", "查验"), sim.T("track", "跟踪"), sim.T("watch", "监视"), sim.T("link", "连结")}
	for effect, key := range effectNames {
		tactics = append(tactics, tactic{name: "never_" + key, help: sim.T("Never uses an ability to %s.", "从不使用%s类的技能。").With(names[effect]),
			order: func(p *player, v mafia.View, open mafia.Abilities) (mafia.Order, mafia.Abilities) {
				return mafia.Order{}, open &^ p.such(v, open, func(power *mafia.Power) bool { return power.Do.Has(mafia.Effect(effect)) })
			}})
	}
	return tactics
}()

// such returns those of the player's abilities that have such a power.
func (p *player) such(v mafia.View, among mafia.Abilities, such func(*mafia.Power) bool) (abilities mafia.Abilities) {
	for ability := range among.All() {
		if such(&p.rules.Cards[v.Role()].Powers[ability]) {
			abilities = abilities.With(ability)
		}
	}
	return abilities
}

type tactician struct {
	player
	tactic
}

func (t *tactician) Talk(v mafia.View, floor mafia.Floor) {
	if t.catchUp(v.Public); t.talk != nil {
		t.talk(&t.player, v, floor)
	}
	usual, moved := sim.NoSeat, false
	if others := v.Alive().Without(v.Seat()); t.suspects != nil && v.Candidates() == 0 && !floor.LastWords() && others != 0 && t.suspects(&t.player, v, others) != others {
		usual = t.Talker.Vote(v, others)
		moved = t.Vote(v, others) != usual
	}
	// The wrapped player would only pledge its own vote again.
	if (t.mute == nil || !t.mute(&t.player, v, floor)) && !(moved && t.pledges.From().Has(v.Seat()) && !t.onTheBlock(v).Has(v.Seat())) {
		t.Talker.Talk(v, floor)
	}
	if moved {
		t.pledge(v, floor, t.Vote(v, v.Alive().Without(v.Seat())))
	}
}

func (t *tactician) Vote(v mafia.View, candidates sim.Seats) sim.Seat {
	switch t.catchUp(v.Public); {
	case t.vote != nil:
		return t.vote(&t.player, v, candidates)
	case t.suspects != nil:
		return t.Talker.Vote(v, t.suspects(&t.player, v, candidates))
	}
	return t.Talker.Vote(v, candidates)
}

func (t *tactician) Kill(v mafia.View, killers sim.Seats) (killer, victim sim.Seat) {
	if killer, victim = t.Talker.Kill(v, killers); t.victims == nil {
		return killer, victim
	}
	t.catchUp(v.Public)
	return killer, (v.Alive() &^ v.Team()).Prefer(t.victims(&t.player, v), victim.Set()).Pick(v.Rand())
}

func (t *tactician) narrow(v mafia.View, open mafia.Abilities, usual func(mafia.Abilities) mafia.Order) (own mafia.Order) {
	if t.catchUp(v.Public); t.order != nil {
		own, open = t.order(&t.player, v, open)
	}
	if own.Ability != mafia.NoAbility || open == 0 {
		return own
	}
	return usual(open)
}

func (t *tactician) Order(v mafia.View, open mafia.Abilities) mafia.Order {
	return t.narrow(v, open, func(open mafia.Abilities) mafia.Order { return t.Talker.Order(v, open) })
}

func (t *tactician) Trigger(v mafia.View, open mafia.Abilities) mafia.Order {
	return t.narrow(v, open, func(open mafia.Abilities) mafia.Order { return t.Talker.Trigger(v, open) })
}

// Move implements [mafia.Mover].
func (t *tactician) Move(v mafia.View, open mafia.Abilities, maySelfDestruct bool) mafia.Move {
	inner, moves := t.Talker.(mafia.Mover)
	if !moves {
		return mafia.Move{}
	}
	if t.order != nil {
		_, open = t.order(&t.player, v, open)
	}
	return inner.Move(v, open, maySelfDestruct)
}
