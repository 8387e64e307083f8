package sim

import "math"

// A Share is a count of games out of those played.
type Share struct{ Count, Of int64 }

// Rate returns the share as a fraction, or 0 if no game was played.
func (s Share) Rate() float64 { return float64(s.Count) / float64(max(s.Of, 1)) }

// z95 is the normal quantile that leaves 2.5% on each side.
const z95 = 1.959963984540054

// Interval returns the Wilson 95% interval of the true rate. Unlike rate ± error, it stays sound at 0% and 100%.
func (s Share) Interval() (low, high float64) { return s.IntervalAt(z95) }

// IntervalAt is [Share.Interval] at another confidence, given as its normal quantile.
func (s Share) IntervalAt(z float64) (low, high float64) {
	if s.Of == 0 {
		return 0, 1
	}
	n, p := float64(s.Of), s.Rate()
	weight := z * z / n
	centre := (p + weight/2) / (1 + weight)
	radius := z * math.Sqrt((p*(1-p)+weight/4)/n) / (1 + weight)
	low, high = centre-radius, centre+radius
	// Rounding must not move an end that is exact.
	if s.Count == 0 {
		low = 0
	}
	if s.Count == s.Of {
		high = 1
	}
	return low, high
}

// Margin returns how far the interval reaches from the rate, on its longer side.
func (s Share) Margin() float64 {
	low, high := s.Interval()
	return max(s.Rate()-low, high-s.Rate())
}
