package nash

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// leastBlur is the finest difference that counts, for payoffs of about 1.
const leastBlur = 1e-4

// Equilibrium returns the equilibrium that players reach who start from their habits and grow ever more exacting.
// Habits are positive weights, and give the game its size.
//
// A player of precision λ plays each strategy in proportion to habit × exp(λ × payoff). The mixes at which all do
// so at once form a curve, from the habits at λ = 0 to a Nash equilibrium as λ grows without bound: McKelvey and
// Palfrey's logit equilibria. The curve is followed as far as λ = 1/blur, so that payoffs within about blur of each
// other count as a tie, which habit breaks. Below leastBlur, rounding errors would hide the curve.
func (g Game) Equilibrium(habits Mix, blur float64) Mix {
	const (
		mostSteps = 20_000
		leastStep = 1e-9
	)
	c := curve{g, habits, habits.size()}
	blur = max(blur, leastBlur)
	at, step := c.start(), 1.0
	furthest := at
	for range mostSteps {
		left := 1/blur - c.precision(at.point)
		if left < 1e-3/blur || step < leastStep {
			break
		}
		if climb := c.precision(at.heading); climb > 0 {
			step = min(step, left/climb)
		}
		next, ok := c.advance(at, step)
		if !ok {
			step /= 2
			continue
		}
		at, step = next, 1.5*step
		if c.precision(at.point) > c.precision(furthest.point) {
			furthest = at
		}
	}
	return c.mix(furthest.point)
}

// A curve is a game's logit equilibria. A point holds a score for each of the n strategies, and then λ; it is on
// the curve if every score is λ × the strategy's payoff. The curve may double back in λ, so it is followed by its
// length: a step along the tangent, and Newton's method to get back on.
type curve struct {
	game   Game
	habits Mix
	n      int
}

// A position is a point on the curve, and the way on from it.
type position struct {
	point   []float64
	heading []float64 // the tangent, of length 1
	sense   float64   // ±1; it flips only at a fork, or on a leap to another stretch of the curve
}

func (c curve) precision(point []float64) float64 { return point[c.n] }

func (c curve) mix(point []float64) Mix {
	mix := c.habits.shape(slices.Clone(point))
	for player, weights := range mix {
		top := slices.Max(weights)
		for i, score := range weights {
			weights[i] = c.habits[player][i] * math.Exp(score-top)
		}
		floats.Scale(1/floats.Sum(weights), weights)
	}
	return mix
}

func (c curve) start() position {
	origin := make([]float64, c.n+1)
	system, _ := c.linearise(origin, c.upward())
	at, _ := c.stand(origin, system) // at λ = 0 the system is triangular, and always solved
	return at
}

// upward returns the direction in which only λ grows.
func (c curve) upward() []float64 { return append(make([]float64, c.n), 1) }

// advance goes a step further, unless that is too far to be sure of staying on the same stretch of the curve.
func (c curve) advance(from position, step float64) (next position, ok bool) {
	const (
		corrections = 6
		mostShift   = 0.05 // of any chance
		forkStep    = 1e-4 // a flip of sense within so short a step is a fork, which is crossed straight
	)
	point := floats.AddScaledTo(make([]float64, c.n+1), from.point, step, from.heading)
	for range corrections {
		system, miss := c.linearise(point, from.heading)
		if floats.Norm(miss, math.Inf(1)) < 1e-11*(1+c.precision(point)) {
			next, ok = c.stand(point, system)
			shift := floats.Distance(slices.Concat(c.mix(point)...), slices.Concat(c.mix(from.point)...), math.Inf(1))
			return next, ok && shift < mostShift && (next.sense == from.sense || step < forkStep)
		}
		correction, ok := solve(system, miss)
		if !ok || floats.Norm(correction, 2) > step/2 {
			break
		}
		floats.Sub(point, correction)
	}
	return position{}, false
}

func (c curve) stand(point []float64, system *mat.LU) (position, bool) {
	heading, ok := solve(system, c.upward())
	floats.Scale(1/floats.Norm(heading, 2), heading)
	_, sense := system.LogDet()
	return position{point, heading, sense}, ok
}

// linearise returns by how much each score misses the curve, and the derivatives of that. A last row holds
// corrections at right angles to the heading.
func (c curve) linearise(point, heading []float64) (system *mat.LU, miss []float64) {
	mix, precision := c.mix(point), c.precision(point)
	payoffs := c.game.Payoffs(mix)
	slopes := mat.NewDense(c.n+1, c.n+1, nil)
	for choice := range mix.Choices() {
		for player, payoff := range c.game(choice) {
			row := slopes.RawRowView(mix.place(player, choice[player]))
			pull := precision * mix.Chance(choice, player) * (payoff - payoffs[player][choice[player]])
			for rival, strategy := range choice {
				if rival != player {
					row[mix.place(rival, strategy)] -= pull
				}
			}
		}
	}
	miss = make([]float64, c.n+1)
	for i, payoff := range slices.Concat(payoffs...) {
		miss[i] = point[i] - precision*payoff
		slopes.Set(i, i, 1)
		slopes.Set(i, c.n, -payoff)
	}
	slopes.SetRow(c.n, heading)
	system = new(mat.LU)
	system.Factorize(slopes)
	return system, miss
}

func solve(system *mat.LU, b []float64) (x []float64, ok bool) {
	x = make([]float64, len(b))
	return x, system.SolveVecTo(mat.NewVecDense(len(x), x), false, mat.NewVecDense(len(b), b)) == nil
}
