package gametest

import (
	"fmt"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/sim"
)

// TestViews checks, at a sample of the bots' choices, that a view answers as its twin does: the same seat's view of
// a game whose secrets are drawn afresh. The bots must show probe their view before each choice.
func TestViews[View any](t *testing.T, bots func(probe func(View)) sim.Catalog, twin func(View, *Scrambler) View) {
	var s *Scrambler
	var check *rapid.T
	probe := func(view View) {
		if s.IntN(12) == 0 {
			wantSameAnswers(check, view, twin(view, s))
		}
	}
	ForAll(t, bots(probe), SmallTable, func(t *rapid.T, c Case) {
		s, check = NewScrambler(c), t
		c.Engine().Play(c.ID)
	})
}

// wantSameAnswers calls every method of two views, with every small argument, and fails if any answer differs.
// It finds the methods by reflection, so that a new one cannot escape it.
func wantSameAnswers(t rapid.TB, view, twin any) {
	t.Helper()
	want, got := answers(reflect.ValueOf(view), true), answers(reflect.ValueOf(twin), true)
	for question, answer := range want {
		if !reflect.DeepEqual(answer, got[question]) {
			t.Fatalf("%s gives a secret away: %v became %v", question, answer, got[question])
		}
	}
}

// answers returns the view's answers by question. If deep, it also asks the views that this one hands out.
func answers(view reflect.Value, deep bool) map[string][]any {
	all := map[string][]any{}
	for i := range view.NumMethod() {
		method := view.Method(i)
		if method.Type().NumOut() == 0 { // it answers nothing
			continue
		}
		for n, arguments := range everyArgument(method.Type()) {
			question := fmt.Sprintf("%s(%d)", view.Type().Method(i).Name, n)
			for _, result := range call(method, arguments) {
				if result.Type() != view.Type() {
					all[question] = append(all[question], plain(result)...)
				} else if deep {
					all[question] = append(all[question], answers(result, false))
				}
			}
		}
	}
	return all
}

// smallValues covers every role and ability, and the seats of a small table.
const smallValues = 17

func everyArgument(method reflect.Type) (calls [][]reflect.Value) {
	switch {
	case method.NumIn() == 0:
		return [][]reflect.Value{nil}
	case method.NumIn() == 1 && method.In(0).Kind() == reflect.Pointer:
		return [][]reflect.Value{{reflect.New(method.In(0).Elem())}}
	case method.NumIn() == 1 && method.In(0).Kind() == reflect.Uint8:
		for n := range smallValues {
			calls = append(calls, []reflect.Value{reflect.ValueOf(n).Convert(method.In(0))})
		}
		return calls
	}
	panic(fmt.Sprintf("teach gametest to call a view's %v", method))
}

// call returns the method's results, or the panic with which it refused.
func call(method reflect.Value, arguments []reflect.Value) (results []reflect.Value) {
	defer func() {
		if refusal := recover(); refusal != nil {
			results = []reflect.Value{reflect.ValueOf(fmt.Sprint(refusal))}
		}
	}()
	return method.Call(arguments)
}

// plain returns a result in a form that can be compared: an iterator as its items.
func plain(result reflect.Value) (items []any) {
	if result.Kind() != reflect.Func {
		return []any{result.Interface()}
	}
	for item := range result.Seq() {
		items = append(items, item.Interface())
	}
	return items
}

// A Scrambler rewrites secrets at random.
type Scrambler struct {
	sim.Rand
	Table sim.Seats
}

// NewScrambler returns a scrambler for the case's table.
func NewScrambler(c Case) *Scrambler {
	return &Scrambler{sim.NewRand(c.ID.Seed), sim.FirstSeats(c.Setup.Players())}
}

// Outside redraws the sets, except for what they say of the known seats.
func (s *Scrambler) Outside(known sim.Seats, sets ...*sim.Seats) {
	for _, set := range sets {
		*set = *set&known | sim.Seats(s.Uint64())&s.Table&^known
	}
}

// Shuffle deals the roles of the seats again among them. Holders is indexed by role.
func (s *Scrambler) Shuffle(seats sim.Seats, holders []sim.Seats) {
	deck := seats
	for role, held := range holders {
		holders[role] &^= seats
		for range (held & seats).Len() {
			seat := deck.Pick(&s.Rand)
			holders[role], deck = holders[role].With(seat), deck.Without(seat)
		}
	}
}

// OrNobody returns any of the seats, or NoSeat, each as likely.
func OrNobody(seats sim.Seats, r *sim.Rand) sim.Seat {
	if r.IntN(seats.Len()+1) == 0 {
		return sim.NoSeat
	}
	return seats.Pick(r)
}
