package table

import "github.com/bansha/bansha/sim"

// Dice is all the chance in one game, in streams that never disturb one another.
type Dice struct {
	// Host deals, and then makes the host's draws. No bot draws on it, so setups that are compared share deals.
	Host sim.Rand
	// Lineup draws the bots of mixed teams.
	Lineup sim.Rand

	public uint64
	read   uint64
	seats  [sim.MaxPlayers]sim.Rand
}

// Seed makes every stream a function of id alone.
func (d *Dice) Seed(id sim.GameID, players int) {
	// Hashing the seed first keeps game n+1 of one seed from being game n of the next.
	seeds := sim.NewRand(mix(mix(id.Seed) + uint64(id.Number)))
	d.Host = sim.NewRand(seeds.Uint64())
	d.Lineup = sim.NewRand(seeds.Uint64())
	d.public = seeds.Uint64()
	next := seeds.Uint64()
	d.read = seeds.Uint64()
	for seat := range d.seats[:players] {
		d.seats[seat] = sim.NewRand(next)
		next += golden // far along the generator's cycle, and cheaper than a draw
	}
}

// Of returns the seat's own stream. A shared one would let a bot foresee, or steer, the others' draws.
func (d *Dice) Of(seat sim.Seat) *sim.Rand { return &d.seats[seat] }

// Public returns the day's roll, from which no other day's can be told.
func (d *Dice) Public(day uint8) sim.Rand { return sim.NewRand(mix(d.public + uint64(day))) }

// reads returns the stream of one day's impressions.
func (d *Dice) reads(day int) sim.Rand { return sim.NewRand(mix(d.read + uint64(day))) }

// Deal takes n random seats out of deck.
func (d *Dice) Deal(deck *sim.Seats, n int) (hand sim.Seats) {
	for range n {
		hand = hand.With((*deck &^ hand).Pick(&d.Host))
	}
	*deck &^= hand
	return hand
}

const golden = 0x9e3779b97f4a7c15 // 2⁶⁴ divided by the golden ratio

// mix is one step of SplitMix64: a bijection that spreads each bit of x over all of the result.
func mix(x uint64) uint64 {
	x += golden
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
