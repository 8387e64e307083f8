package table

import (
	"math"
	"slices"

	"github.com/bansha/bansha/sim"
)

// Reads is the impressions that the players give off. Each day each living player's is a normal draw, which is higher by
// some gap for a member of a hidden team. The gap opens in equal steps over the first days, since real first votes do little
// better than chance. The table sees which of many equal grades it falls in, and grades are the
// same for all, so that nothing but a draw's size tells whose it is.
//
// Nothing is drawn until somebody looks, so a table that reads nobody pays nothing.
type Reads struct {
	scales []scale // by day, the last for all the rest; nil if the table has no reads
	days   [sim.MaxDays + 1]readDay
	begun  int // days
	drawn  int // days, or -1 if even the start is not filled in

	today, sofar sim.Impressions
}

type readDay struct{ alive, hidden sim.Seats }

const (
	warmUp    = 3 // the day on which the reads are at their full strength
	grades    = 256
	gradeBits = 16 // of a draw, below its grade
	drawRange = grades << gradeBits
)

// A scale grades a member's draws.
type scale struct {
	upTo [grades]uint32  // the draws that get each grade or a lower one
	odds [grades]float32 // how many times likelier each is of a member
}

// quantile converts each product, so that no processor fuses it with a sum.
func quantile(p float64) float64 { return float64(math.Sqrt2 * math.Erfinv(2*(float64(p)-0.5))) }

func newScales(reads float64) (scales []scale) {
	gap := math.Sqrt2 * quantile(reads) // at which one draw beats another that often
	for day := 1; day <= warmUp && reads > sim.NoReads; day++ {
		scales = append(scales, newScale(gap*float64(day)/warmUp))
	}
	return scales
}

func newScale(gap float64) (s scale) {
	var before uint32
	for grade := range grades {
		// Rounded, the shares are the same on every processor.
		share := math.Erfc((gap-quantile(float64(grade+1)/grades))/math.Sqrt2) / 2
		s.upTo[grade] = uint32(math.Round(share * drawRange))
		s.odds[grade], before = float32(s.upTo[grade]-before)/(1<<gradeBits), s.upTo[grade]
	}
	return s
}

func (r *Reads) reset() { r.begun, r.drawn = 0, -1 }

// BeginDay notes who gives off an impression today, and who is in a hidden team.
func (r *Reads) BeginDay(alive, hidden sim.Seats) {
	r.days[r.begun] = readDay{alive, hidden}
	r.begun++
}

// Impressions returns those of all the days so far.
func (t *Table[Player, Event, Statement]) Impressions() sim.Impressions {
	t.Reads.catchUp(&t.Dice, t.Seats.Len())
	return t.Reads.sofar
}

var noImpressions = sim.Impressions(slices.Repeat([]float32{1}, sim.MaxPlayers))

func (r *Reads) catchUp(dice *Dice, players int) {
	if r.drawn < 0 {
		r.sofar, r.drawn = noImpressions, 0
	}
	for ; r.drawn < r.begun && r.scales != nil; r.drawn++ {
		r.draw(r.days[r.drawn], r.scaleOn(r.drawn), dice.reads(r.drawn), players)
	}
}

func (r *Reads) scaleOn(day int) *scale { return &r.scales[min(day, warmUp-1)] }

// mostOdds bounds an impression either way, so that no product of them overflows.
const mostOdds = 1e3

// draw gives every seat a number, in play or not, so that setups that are compared share their luck.
func (r *Reads) draw(day readDay, scale *scale, dice sim.Rand, players int) {
	for seat := range sim.Seat(players) {
		point := uint32(dice.IntN(drawRange))
		if !day.alive.Has(seat) {
			continue
		}
		grade := int(point >> gradeBits)
		if day.hidden.Has(seat) {
			grade, _ = slices.BinarySearch(scale.upTo[:], point+1)
		}
		r.today[seat] = scale.odds[grade]
		r.sofar[seat] = min(max(r.sofar[seat]*r.today[seat], 1/mostOdds), mostOdds)
	}
}

// TellImpressions says who looks bad today, at a table that talks and reads people.
func (t *Table[Player, Event, Statement]) TellImpressions(teller *Teller, phase sim.Phase) {
	r := &t.Reads
	if phase.Night || r.scales == nil || t.Lineup.Talkers == 0 || t.Script != nil {
		return
	}
	r.catchUp(&t.Dice, t.Seats.Len())
	alive := r.days[r.begun-1].alive
	worst, overall := r.today.Worst(alive), r.sofar.Worst(alive)
	others := r.today.Over(alive&^worst, r.scaleOn(r.begun - 1).odds[grades*4/5])
	teller.Tell(Everyone, Sentences(
		sim.T("today's scummiest posts come from %s.", "今天发言最可疑的是%s。").With(teller.WhoAll(worst)),
		When(others != 0, sim.T("Also under suspicion: %s.", "%s也聊得不太好。").With(teller.WhoAll(others))),
		When(overall != worst, sim.T("Over the whole game, the worst read is on %s.", "整局看下来，嫌疑最大的是%s。").With(teller.WhoAll(overall))),
	))
}
