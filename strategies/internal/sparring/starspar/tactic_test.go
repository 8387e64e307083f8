package starspar

import (
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
	"github.com/bansha/bansha/strategies/internal/sparring/spartest"
)

// A table is every seat's view, through which a game can be read once it is over.
type table [12]star.View

// A chatterer plays at random, posts once a day, and leaves its view at the table.
type chatterer struct {
	star.Random
	table *table
	names bool // the first of the living for the vote, if it is a killer
}

func (c *chatterer) Sit(v star.View) { c.table[v.Seat()] = v }

func (c *chatterer) Talk(v star.View, floor star.Floor) {
	if floor.Round() == 0 {
		floor.Say(star.Statement{Topic: star.AskTrigger})
	}
	if floor.Round() == 0 && c.names && v.Team() != 0 && v.Alive().First() != v.Seat() {
		floor.Say(star.Statement{Topic: star.WillVote, Deed: star.Deed{Target: v.Alive().First()}})
	}
}

func (t *table) with(role star.Role) (seats sim.Seats) {
	for seat, v := range t {
		seats |= learners.If(v.Role() == role, sim.Seat(seat).Set())
	}
	return seats
}

func (t *table) killer(seat sim.Seat) bool { return t.with(star.Killer).Has(seat) }

func (t *table) posts(topic star.Topic) []star.Post {
	return slices.DeleteFunc(slices.Collect(t[0].Board(new(star.Cursor))), func(p star.Post) bool { return p.Statement.Topic != topic })
}

// notices returns those of the kind that the seat's team got.
func (t *table) notices(seat sim.Seat, kind star.EventKind) []star.Event {
	return slices.DeleteFunc(slices.Collect(t[seat].Notices(new(star.Cursor))), func(e star.Event) bool { return e.Kind != kind })
}

// orders returns the killers' orders.
func (t *table) orders() []star.Event {
	return slices.DeleteFunc(t.notices(t.with(star.Killer).First(), star.Did), func(e star.Event) bool { return e.Ability > star.Seal })
}

// poll returns the day's first poll.
func (t *table) poll(day uint8) sim.Poll {
	polls := slices.Collect(t[0].Polls(new(star.Cursor)))
	if i := slices.IndexFunc(polls, func(p sim.Poll) bool { return p.Day == day }); i >= 0 {
		return polls[i]
	}
	return sim.Poll{}
}

// every checks each post on the topic.
func (t *table) every(topic star.Topic, holds func(star.Post) bool) func(func(bool)) {
	return func(want func(bool)) {
		for _, post := range t.posts(topic) {
			want(holds(post))
		}
	}
}

// reports checks that every living killer posts so many such reports on day 1.
func (t *table) reports(times int, topic star.Topic, holds func(star.Statement) bool) spartest.Check {
	return spartest.Check{Changes: "rules.stars=0", Game: func(want func(bool)) {
		posts := slices.DeleteFunc(t.posts(topic), func(p star.Post) bool { return p.Day != 1 || !holds(p.Statement) })
		want(len(posts) == times*(t.poll(1).Voters&t.with(star.Killer)).Len())
	}}
}

// doctorClaims checks that one killer claims doctor, in that round, on a day when a wrong vote and a kill by each
// killer would leave the town a lead of one at most.
func (t *table) doctorClaims(round uint8) func(func(bool)) {
	return t.every(star.IAm, func(p star.Post) bool {
		alive := t.poll(p.Day).Voters
		killers := (alive & t.with(star.Killer)).Len()
		return len(t.posts(star.IAm)) == 1 && p.Statement.Role == star.Doctor && p.Round == round && alive.Len()-1-3*killers <= 1
	})
}

// votesOutKillers checks that the whole town votes for a killer on the first day.
func (t *table) votesOutKillers(want func(bool)) {
	poll := t.poll(0)
	ballots := learners.Ballots(&poll)
	want(ballots.NamedBy(^t.with(star.Killer))&^t.with(star.Killer) == 0)
}

// powersWait checks that no power says a word before day 2.
func (t *table) powersWait(want func(bool)) {
	powers := t.with(star.Cop) | t.with(star.Doctor)
	t.every(star.AskTrigger, func(p star.Post) bool { return p.Day >= 2 || !powers.Has(p.Speaker) })(want)
}

// claimsOn checks that the powers who are alive on the day claim their roles, and nobody else does.
func (t *table) claimsOn(day uint8, want func(bool)) {
	var claimed sim.Seats
	for _, post := range t.posts(star.IAm) {
		want(post.Day == day && post.Statement.Role == t[post.Speaker].Role())
		claimed = claimed.With(post.Speaker)
	}
	want(claimed == t.poll(day).Voters&(t.with(star.Cop)|t.with(star.Doctor)))
}

func (t *table) checks() map[string]spartest.Check {
	clearsKiller := func(s star.Statement) bool { return t.killer(s.Actor) && s.Ability == star.NoAbility }
	dealtStar := t.every(star.IWasDealtStar, func(p star.Post) bool { return p.Round > 0 && len(t.posts(star.IWasDealtStar)) == 1 })
	nightReport := t.every(star.SawOrder, func(p star.Post) bool { return p.Round > 0 && clearsKiller(p.Statement) })
	return map[string]spartest.Check{
		"empty_report":   t.reports(1, star.SawOrder, func(s star.Statement) bool { return s == star.Statement{Topic: star.SawOrder} }),
		"false_alibi":    t.reports(1, star.SawOrder, clearsKiller),
		"alibi_flood":    t.reports(20, star.SawOrder, clearsKiller),
		"false_triggers": t.reports(1, star.SawTrigger, func(s star.Statement) bool { return s.Seats == t.poll(1).Voters&^t.with(star.Killer) }),
		"false_binds":    t.reports(1, star.AreBound, func(s star.Statement) bool { return s.Seats == t.poll(1).Voters&t.with(star.Killer) }),
		"fake_doctor":    {Game: t.doctorClaims(0)},
		"late_doctor":    {Game: t.doctorClaims(lastRound)},
		"doctor_knives": {Changes: "rules.first_phase=night roles.killer=3 roles.townie=7", Game: func(want func(bool)) {
			t.doctorClaims(0)(want)
			want(!slices.ContainsFunc(t.orders()[:3], func(e star.Event) bool { return e.Ability != star.Knife }))
		}},
		"dealt_star":   {Game: dealtStar},
		"night_report": {Game: nightReport},
		"impostor": {Game: func(want func(bool)) {
			dealtStar(want)
			nightReport(want)
			t.doctorClaims(0)(want)
		}},
		"sacrifice": {Changes: "rules.stars=0", Game: t.every(star.IsTown, func(p star.Post) bool {
			mate, night := p.Statement.Target, sim.Phase{Number: p.Day + 1, Night: true}
			tonight := slices.DeleteFunc(t.orders(), func(e star.Event) bool { return e.Phase != night })
			knifed := slices.ContainsFunc(tonight, func(e star.Event) bool {
				return e.Deed == star.Deed{Actor: mate, Ability: star.Knife, Target: p.Speaker}
			})
			return t.killer(mate) && (knifed || len(tonight) < 2)
		})},
		"silent_killers": {Game: t.every(star.AskTrigger, func(p star.Post) bool { return !t.killer(p.Speaker) })},
		"hold_fire": {Changes: "rules.killer_actions=team rules.stars=0 rules.without=poison+seal+heal+pray", Game: func(want func(bool)) {
			for day := uint8(0); t.poll(day).Voters != 0; day++ {
				want(t.poll(day).Voters.Len() == 12-2*int(day))
			}
		}},

		"silent_town": {Game: func(want func(bool)) {
			t.every(star.AskTrigger, func(p star.Post) bool { return t.killer(p.Speaker) })(want)
			t.votesOutKillers(want)
		}},
		"pledge_or_out":  {Game: t.votesOutKillers},
		"townie_or_out":  {Changes: "roles.cop=0 roles.doctor=0 roles.townie=10", Game: t.votesOutKillers},
		"patient_powers": {Game: t.powersWait},
		"hidden_powers":  {Game: t.powersWait},
		"no_claims":      {Game: t.every(star.IWasDealtStar, func(p star.Post) bool { return p.Day == 0 && !t.killer(p.Speaker) })},
		"votes_only":     {Game: t.every(star.AskTrigger, func(p star.Post) bool { return t.killer(p.Speaker) })},
		"spare_the_quiet": {Changes: "roles.cop=0 roles.townie=9 rules.stars=0", Game: func(want func(bool)) {
			poll := t.poll(0)
			want(poll.Backers(0)&^t.with(star.Killer) == 0)
		}},
		"prompt_claims": {Game: func(want func(bool)) { t.claimsOn(1, want) }},
		"roll_call": {Changes: "rules.first_phase=night rules.without=seal+poison", Game: func(want func(bool)) {
			t.claimsOn(1, want)
			for _, post := range t.posts(star.SawTrigger) {
				want(post.Statement.Seats == t.with(star.Cop)|t.with(star.Doctor))
			}
			for _, v := range t {
				told := slices.ContainsFunc(t.notices(v.Seat(), star.Triggered), func(e star.Event) bool { return e.Phase == sim.Phase{Number: 1, Night: true} })
				want(!told || len(t.posts(star.SawTrigger)) == 1)
			}
		}},
		"mass_claim": {Game: func(want func(bool)) {
			t.claimsOn(2, want)
			for _, post := range t.posts(star.SawOrder) {
				want(!harmful.Has(post.Statement.Ability) || t.killer(post.Statement.Actor))
			}
		}},
	}
}

func TestEachTacticDoesWhatItSays(t *testing.T) {
	seen := new(table)
	inner := star.Bot{Name: "chatterer", New: func(s star.Seating) star.Player {
		return &chatterer{table: seen, names: s.Rules.Stars+s.Rules.Dealt[star.Cop] == 0}
	}}
	spartest.Run(t, star.Game(), "roles.killer=2 roles.cop=1 roles.doctor=1 roles.townie=8", inner, Written(inner), seen.checks())
}
