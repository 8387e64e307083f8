// Package hunch is how casual players act on their reads. They agree on who looks bad, but each makes up their own mind.
package hunch

import "github.com/bansha/bansha/sim"

// Suspect picks one of the seats, the more readily the worse it looks. Among seats that look alike it is [sim.Set.Pick].
func Suspect(looks *sim.Impressions, among sim.Seats, r *sim.Rand) sim.Seat {
	return pick(looks, among, r, false)
}

// Trusted is Suspect for those who look good.
func Trusted(looks *sim.Impressions, among sim.Seats, r *sim.Rand) sim.Seat {
	return pick(looks, among, r, true)
}

func pick(looks *sim.Impressions, among sim.Seats, r *sim.Rand, good bool) sim.Seat {
	if looks.Worst(among) == among {
		return among.Pick(r)
	}
	var total float64
	for seat := range among.All() {
		total += pull(looks[seat], good)
	}
	point := float64(total * r.Float64())
	for ; among.Several(); among = among.Rest() {
		if point -= pull(looks[among.First()], good); point < 0 {
			break
		}
	}
	return among.First()
}

// pull goes as the fourth power of an impression: people are surer of a read than it deserves.
func pull(impression float32, good bool) float64 {
	x := float64(impression)
	if good {
		x = 1 / x
	}
	return float64(x * x * x * x) // converted, so that no processor fuses it with a sum
}
