package record

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// An Ask is a question of the step at which a game stands.
type Ask struct {
	sim.Question
	Answer []sim.Deed // nil if there is none yet
	Held   bool       // it cannot be put until another is answered
	Note   sim.Text   // the question's message, if it has one
}

// Awaited reports whether the game waits for an answer to it now.
func (a *Ask) Awaited() bool { return a.Answer == nil && !a.Held && a.Silence != sim.Waives }

// IsDraw reports whether the question is for the host.
func (a *Ask) IsDraw() bool { return isLot(a.Options[0].Verb) }

// A step is some questions that are put at the same time.
type step struct {
	name       string
	phase      sim.Phase
	asks       []Ask
	standing   sim.Standing // as it began
	from       mark         // likewise
	lastAnswer int          // its place among the entries, or -1
	missing    bool
}

// A mark is a place in the story, from which its lines are of that phase.
type mark struct {
	line  int
	phase sim.Phase
	step  int // how many have begun: the lines come of the last of those
}

// A referee is the script that plays a record as far as it goes.
type referee struct {
	ledger
	engine sim.Follower
	roles  []*sim.Verb
	seats  sim.Seats
	dice   uint64
	draws  bool // or else they are awaited
	story  *sim.Story

	phases []sim.Phase
	steps  []step
	marks  []mark
	closed bool // the last step takes no more questions
}

// halt is the panic by which a referee stops the engine.
type halt struct{}

// newEngine returns one that asks no bot, and so needs no warm-up.
func (r Record) newEngine() sim.Follower {
	return r.Setup.Game().NewEngine(r.Setup.WithHabits(sim.NoHabits)).(sim.Follower)
}

func (r Record) newReferee(engine sim.Follower, draws bool) *referee {
	return &referee{
		ledger: newLedger(slices.Clone(r.Entries)), engine: engine, roles: dealing(r.Setup.Game()), seats: sim.FirstSeats(len(r.Players)),
		dice: r.Dice, draws: draws, story: new(sim.Story),
	}
}

// play plays the record, and reports whether the game is over.
func (r *referee) play(run func(sim.GameID) sim.Outcome) (outcome sim.Outcome, over bool) {
	defer func() {
		if recovered := recover(); recovered != nil && recovered != (halt{}) {
			panic(recovered)
		}
		if !over {
			r.story.Lines = r.story.Lines[:r.step().from.line]
		}
	}()
	r.engine.Follow(r)
	outcome = run(sim.GameID{Seed: r.dice})
	return outcome, len(r.steps) == 0 || !r.step().missing
}

func (r *referee) step() *step { return &r.steps[len(r.steps)-1] }

// goOn stops the game if it has come this far on a stand-in answer.
func (r *referee) goOn() {
	if len(r.steps) > 0 && r.step().missing {
		panic(halt{})
	}
}

// open begins a step.
func (r *referee) open(name string) {
	r.goOn()
	from := mark{len(r.story.Lines), r.phase, len(r.steps) + 1}
	r.steps = append(r.steps, step{name: name, phase: r.phase, standing: r.engine.Standing(), from: from, lastAnswer: -1})
	r.marks, r.closed = append(r.marks, from), name == ""
}

func (r *referee) Begin(phase sim.Phase) {
	r.goOn()
	r.begin(phase)
	r.phases, r.closed = append(r.phases, phase), true
	r.marks = append(r.marks, mark{len(r.story.Lines), phase, len(r.steps)})
}

func (r *referee) Answer(q *sim.Question) []sim.Deed {
	ask := Ask{Question: *q}
	if r.closed || q.Step != r.step().name {
		r.open(q.Step)
	}
	step := r.step()
	ask.Held = q.After != nil && slices.ContainsFunc(step.asks, func(other Ask) bool {
		_, leads := other.Option(q.After)
		return leads && other.Answer == nil
	})
	if !ask.Held {
		ask.Answer = r.answer(q, func(i int, verb *sim.Verb) {
			r.entries[i].Verb, r.entries[i].readings, step.lastAnswer = verb, nil, max(step.lastAnswer, i)
		})
	}
	if q.Message != nil {
		ask.Note = q.Message()
	}
	step.asks = append(step.asks, ask)
	switch {
	case ask.Answer != nil:
		r.closed = r.closed || q.Silence == sim.Waives // what comes of a move is told before the vote goes on
		return ask.Answer
	case q.Silence == sim.Waives:
		return []sim.Deed{}
	case ask.IsDraw() && (r.draws || len(q.Options) == 1 && !q.Options[0].Targets.Several()):
		return nil
	}
	step.missing = true
	return []sim.Deed{standIn(q, nil)}
}

// standIn returns the question's pass, or if it has none, its first option on a target that the dice draw, or on the first.
func standIn(q *sim.Question, dice *sim.Rand) sim.Deed {
	if pass := q.Pass(); pass != nil {
		return sim.Deed{Seat: q.Seat, Verb: pass, Target: sim.NoSeat}
	}
	option := q.Options[0]
	targets := option.TargetsFor(q.Seat)
	if dice != nil {
		return sim.Deed{Seat: q.Seat, Verb: option.Verb, Target: targets.Prefer(option.Usual).Pick(dice)}
	}
	return sim.Deed{Seat: q.Seat, Verb: option.Verb, Target: targets.First()}
}

// Note keeps a draw.
func (r *referee) Note(deeds ...sim.Deed) {
	for _, deed := range deeds {
		r.entries, r.used = append(r.entries, Entry{Phase: r.phase, Deed: deed, Joined: true}), append(r.used, true)
	}
}

func (r *referee) Befell(verb *sim.Verb, among, _ sim.Seats, opening bool) sim.Seats {
	r.goOn()
	return r.befell(verb, among, opening)
}

func (r *referee) Claims(speakers sim.Seats, lastWords bool) ([]sim.Deed, sim.Talk) {
	r.goOn()
	return r.claims(speakers, lastWords), sim.TalkSkipped
}

// Deal gives the cards that are left to those who have none. Dealing by hand, it does so only if they are all alike.
func (r *referee) Deal(all [][]int, _ int, holders []sim.Seats) int {
	fitting := r.dealt(all, holders)
	for _, i := range r.answers {
		if e := &r.entries[i]; e.role() >= 0 {
			e.Verb, e.readings = r.roles[e.role()], nil
		}
	}
	bare, left := r.seats, sim.Set[uint8](0)
	for role, seats := range holders {
		if bare &^= seats; slices.ContainsFunc(fitting, func(deal int) bool { return all[deal][role] > seats.Len() }) {
			left = left.With(uint8(role))
		}
	}
	if !r.draws && left.Several() {
		r.askForDeal(bare, left, holders)
	}
	dice := new(sim.NewRand(secret())) // not the record's, which a host may have copied from another game
	deal, seats := fitting[dice.IntN(len(fitting))], bare
	for role := range holders {
		for holders[role].Len() < all[deal][role] {
			seat := seats.Pick(dice)
			holders[role], seats = holders[role].With(seat), seats.Without(seat)
		}
	}
	for seat := range bare.All() {
		r.Note(sim.Deed{Seat: seat, Verb: r.roles[sim.Standing{Holders: holders}.RoleAt(seat)], Target: sim.NoSeat})
	}
	return deal
}

func (r *referee) askForDeal(bare sim.Seats, left sim.Set[uint8], holders []sim.Seats) {
	r.open("")
	step := r.step()
	step.missing, step.standing.Holders, step.standing.Notes = true, slices.Clone(holders), nil
	var options []sim.Option
	for role := range left.All() {
		options = append(options, sim.Option{Verb: r.roles[role]})
	}
	for seat := range bare.All() {
		step.asks = append(step.asks, Ask{Question: sim.Question{Seat: seat, Options: options}})
	}
	r.goOn()
}
