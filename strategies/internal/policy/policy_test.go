package policy

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
)

type name uint8

func (n name) String() string { return fmt.Sprint("n", uint8(n)) }

const always, other, names name = 0, 1, 2

// A toy is a model with a decision of each kind, for two factions.
type toy struct {
	*Model
	pick   Pick[name]
	menu   Menu[name]
	belief Belief[name]
}

var toyGame = &sim.Game{Factions: []sim.Term{{Key: "hider"}, {Key: "seeker"}}}

func newToy() toy {
	m := NewModel(toyGame, names)
	spec := func(name string) Spec { return Spec{name, sim.SetOf[sim.Faction](0, 1), 2} }
	return toy{m, NewPick(m, spec("pick"), names), NewMenu(m, spec("menu"), names, "a", "b", "c"), NewBelief(m, spec("belief"), names)}
}

func chances[E comparable](trial func() E) map[E]float64 {
	const trials = 20_000
	seen := map[E]float64{}
	for range trials {
		seen[trial()] += 1.0 / trials
	}
	return seen
}

func wantNear(t *testing.T, what string, got, want, margin float64) {
	t.Helper()
	if !(math.Abs(got-want) <= margin) {
		t.Errorf("%s is %.3f, want %.3f ± %g", what, got, want, margin)
	}
}

func TestLanesAddUpAsPlainSumsDo(t *testing.T) {
	r := sim.NewRand(1)
	for range 200 {
		row, cues := make([]weight, 40), make([]sim.Seats, 40)
		var want [sim.MaxPlayers]score
		for i := range row {
			w := weight(r.IntN(1600) - 800)
			row[i], cues[i] = w, sim.Seats(r.Uint64())
			for seat := range cues[i].All() {
				want[seat] += score(w)
			}
		}
		seats := sim.Seats(r.Uint64() >> r.IntN(64))
		var got [sim.MaxPlayers]score
		scoreSeats(&got, sim.MaxPlayers, seats, row, cues)
		for seat := range sim.Seat(sim.MaxPlayers) {
			if !seats.Has(seat) {
				want[seat] = closed
			}
			if got[seat] != want[seat] {
				t.Fatalf("seat %d scores %d, want %d", seat, got[seat], want[seat])
			}
		}
	}
}

func TestWeightsAreLogOdds(t *testing.T) {
	m, r := newToy(), sim.NewRand(1)
	m.Assume(m.pick.Toward(other, math.Log(3)), m.menu.Toward(1, always, math.Log(2)), m.menu.Toward(2, other, -5),
		m.belief.Toward(always, math.Log(0.2)))
	p := m.Untrained().Brain().Policy(new(sim.Commons), 0, 0, m.menu.Toward(3, always, math.Log(7)).In(1<<1))

	seats := chances(func() sim.Seat { return m.pick.Among(p, 0, sim.SetOf[sim.Seat](2, 63), []sim.Seats{0, 1 << 63}, &r) })
	wantNear(t, "the favoured seat", seats[63], 0.75, 0.01)
	for situation, want := range [][4]float64{{0.25, 0.5, 0, 0.25}, {0.1, 0.2, 0, 0.7}} {
		got := chances(func() Option { return m.menu.Choose(p, Situation(situation), 0b1111, sim.SetOf(always, other), &r) })
		for option, chance := range want {
			wantNear(t, fmt.Sprint("option ", option), got[Option(option)], chance, min(chance, 0.01))
		}
	}
	meanLog := 0.0
	for factor, chance := range chances(func() float64 { return m.belief.Factor(p, 0, sim.SetOf(always), &r) }) {
		meanLog += chance * math.Log(factor)
	}
	wantNear(t, "the usual factor", math.Exp(meanLog), 0.2, 0.01)
}

func TestWhetherDrawsAsChooseDoes(t *testing.T) {
	m, r := newToy(), sim.NewRand(1)
	for logOdds := -9.0; logOdds < 9; logOdds += 0.01 {
		p, twin := m.Untrained().Brain().Policy(new(sim.Commons), 0, 0, m.menu.Toward(1, always, logOdds)), r
		if m.menu.Whether(p, 0, sim.SetOf(always), &r) != (m.menu.Choose(p, 0, 0b11, sim.SetOf(always), &twin) == 1) {
			t.Fatalf("they differ at %.2f", logOdds)
		}
	}
}

func TestADialLeansFromNeverToAlways(t *testing.T) {
	dial := sim.Dial{Key: "d", Range: sim.Range{Min: 1, Max: 4}, Default: 2}
	for at, want := range map[float64]float64{1: -certain, 1.5: -math.Ln2, 2: 0, 3: math.Ln2, 4: certain} {
		wantNear(t, fmt.Sprint("the lean at ", at), Turned(sim.Dials{"d": at}, dial), want, 1e-9)
	}
}

// train has both factions learn a game, in setups with and without trait 0.
func train(m toy, game func(players [2]*Policy, traits Traits, r *sim.Rand) (winner sim.Faction)) *Weights {
	const steps = 600
	s, average, r := Student{Weights: m.Untrained(), Factions: 0b11, Temperature: 0.02}, m.Untrained(), sim.NewRand(1)
	for step := range steps {
		for traits := range Traits(2) {
			pupil, commons := s.Pupil(), new(sim.Commons)
			players := [2]*Policy{pupil.Policy(commons, 0, traits), pupil.Policy(commons, 1, traits)}
			for range 200 {
				commons.Finish(sim.Outcome{Winner: game(players, traits, &r)})
			}
		}
		s.Step(0.02)
		average.Blend(s.Weights, 1/float32(max(1, step-steps/2)))
	}
	return average
}

// The seeker wins by guessing the hiding place, but at place 1 only a third of the time. Each side's best mix is then
// to take place 1 three times in four.
func TestOpponentsWhoLearnTogetherMixAsTheorySays(t *testing.T) {
	m, r := newToy(), sim.NewRand(2)
	hide := func(p *Policy, r *sim.Rand) bool { return m.menu.Whether(p, 0, sim.SetOf(always), r) }
	seek := func(p *Policy, r *sim.Rand) bool { return m.pick.Among(p, 0, 0b11, []sim.Seats{0, 0b10}, r) == 1 }
	brain := train(m, func(players [2]*Policy, _ Traits, r *sim.Rand) sim.Faction {
		if hidden := hide(players[0], r); hidden == seek(players[1], r) && (!hidden || r.Chance(1.0/3)) {
			return 1
		}
		return 0
	}).Brain()
	hider, seeker := brain.Policy(new(sim.Commons), 0, 0), brain.Policy(new(sim.Commons), 1, 0)
	wantNear(t, "hiding at 1", chances(func() bool { return hide(hider, &r) })[true], 0.75, 0.05)
	wantNear(t, "seeking at 1", chances(func() bool { return seek(seeker, &r) })[true], 0.75, 0.05)
}

func TestABeliefIsLearnedForEachTrait(t *testing.T) {
	m, r := newToy(), sim.NewRand(2)
	best := [2]float64{-1, 2}
	believe := func(p *Policy, r *sim.Rand) float64 { return math.Log(m.belief.Try(p, 1, sim.SetOf(always), r)) }
	weights := train(m, func(players [2]*Policy, traits Traits, r *sim.Rand) sim.Faction {
		if math.Abs(believe(players[0], r)-best[traits]) < 3*r.Float64() {
			return 0
		}
		return 1
	})
	stored := m.Stored(weights.Encode())
	for traits, want := range best {
		p, mean := stored.Policy(new(sim.Commons), 0, Traits(traits)), 0.0
		for log, chance := range chances(func() float64 { return believe(p, &r) }) {
			mean += log * chance
		}
		wantNear(t, fmt.Sprint("the belief with traits ", traits), mean, want, 0.2)
	}
	if !bytes.Equal(stored.Weights(nil).Encode(), weights.Encode()) {
		t.Error("the file changes when it is read and written")
	}
}

func TestAFileOfAnotherModelIsRefused(t *testing.T) {
	const header = "faction,decision,option,cue,all,n0,n1,situations…\n"
	for file, cause := range map[string]string{
		"":                                    "other traits",
		header + "hider,pick,seat,n9,1,,,,":   "no weight",
		header + "hider,pick,seat,n0,1,,,":    "no weight",
		header + "hider":                      "no weight",
		header + "hider,pick,seat,n0,1.5,,,,": "1.5",
	} {
		if _, err := newToy().Decode([]byte(file)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v, want %q", file, err, cause)
		}
	}
}

// Training leaves many parts of this size, and a score adds up hundreds of them.
func TestAFileKeepsSmallParts(t *testing.T) {
	const part = 0.02
	m := newToy()
	weights := m.Untrained()
	for i := range weights.values {
		weights.values[i] = part
	}
	for _, read := range m.Stored(weights.Encode()).Weights(nil).values {
		wantNear(t, "a part", float64(read), part, part/10)
	}
}
