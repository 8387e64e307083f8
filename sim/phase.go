package sim

// MaxDays is the length at which a game is given up as unfinished.
const MaxDays = 64

// A Phase is a day or a night, numbered as the game's rules number it.
type Phase struct {
	Number uint8
	Night  bool
}

// In names the phase as a host would.
func (p Phase) In(lang Lang) string {
	if p == TheDeal {
		return T("the deal", "发牌").In(lang)
	}
	if p.Night {
		return T("night %d", "第%d夜").With(p.Number).In(lang)
	}
	return T("day %d", "第%d日").With(p.Number).In(lang)
}

// A Poll is one round of voting. Its ballots are cast at the same time, and are public once it closes.
type Poll struct {
	Day        uint8
	Round      uint8 // 0, or the number of the run-off
	Voters     Seats
	Candidates Seats
	Leaders    Seats            // the candidates with the most votes; all of them if nobody voted
	Ballots    [MaxPlayers]Seat // by voter, as counted; NoSeat for none
}

// Backers returns those who voted for the candidate, or who abstained if it is [NoSeat].
func (p *Poll) Backers(candidate Seat) Seats {
	var backers Seats
	for voter := range p.Voters.All() {
		if p.Ballots[voter] == candidate {
			backers = backers.With(voter)
		}
	}
	return backers
}

// A Post is a statement on the public board or in a team's chat. The host vouches for who made it and when,
// never for its truth.
type Post[Statement any] struct {
	Speaker   Seat
	Day       uint8
	Statement Statement
	Round     uint8 // of the day's talk, from 0
}
