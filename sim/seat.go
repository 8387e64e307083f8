package sim

import "fmt"

// A Seat is a player's place at the table. Code counts seats from 0; people read them from 1.
type Seat uint8

const (
	// MaxPlayers is the size of the largest table.
	MaxPlayers = 64
	// NoSeat is nobody: an abstention, a refusal, an ability left unused.
	NoSeat Seat = MaxPlayers
)

// Seats is a set of seats.
type Seats = Set[Seat]

// FirstSeats returns the seats of a table of n players.
func FirstSeats(n int) Seats { return 1<<n - 1 }

// Set returns the set of s alone, which is empty for [NoSeat].
func (s Seat) Set() Seats { return 1 << s }

// In names the seat as players would.
func (s Seat) In(lang Lang) string {
	if s == NoSeat {
		return T("nobody", "无人").In(lang)
	}
	return fmt.Sprintf(T("#%d", "%d号").In(lang), int(s)+1)
}
