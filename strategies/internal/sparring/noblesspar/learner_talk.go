package noblesspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

// lines is what the learner may say of somebody.
var lines = [...]struct {
	name string
	nobles.Statement
}{
	{"name_love", nobles.Statement{Topic: nobles.MyLove}},
	{"propose", nobles.Statement{Topic: nobles.WillUse, Ability: nobles.Elope}},
	{"offer", nobles.Statement{Topic: nobles.WillUse, Ability: nobles.NTR}},
	{"say_yes", nobles.Statement{Topic: nobles.WillAccept}},
}

// talkRounds is how many of a day's rounds the learner adds to. The wrapped player has them all.
const talkRounds = 2

// A liar takes its words from a learner, and all else from the wrapped player.
type liar struct {
	nobles.Talker
	learner *learner
}

func (l liar) Sit(v nobles.View)                      { l.learner.Sit(v) }
func (l liar) Talk(v nobles.View, floor nobles.Floor) { l.learner.speak(v, floor) }

func (l *learner) speak(v nobles.View, floor nobles.Floor) {
	adds, opens := !floor.LastWords() && floor.Round() < talkRounds, floor.Round() == 0
	if adds {
		l.look(v)
		l.mind.Note(firstRound, opens)
	}
	if adds && opens {
		l.listening = l.mind.Whether(l.decide.listen, true, v.Rand())
	}
	if l.listening {
		l.Talker.Talk(v, floor)
	}
	if adds && opens {
		l.introduce(v, floor)
	}
	if adds {
		l.promise(v, floor)
	}
}

// introduce may claim a role, tell of partners, and ask something of the table.
func (l *learner) introduce(v nobles.View, floor nobles.Floor) {
	sayOneOf := func(d policy.Menu[fact], statements ...nobles.Statement) {
		if option := l.mind.Choose(d, 2<<len(statements)-1, 0, v.Rand()); option != 0 {
			floor.Say(statements[option-1])
		}
	}
	sayOneOf(l.decide.claimRole,
		nobles.Statement{Topic: nobles.IAm, Role: nobles.Renegade}, nobles.Statement{Topic: nobles.IAm, Role: nobles.Guardian})
	sayOneOf(l.decide.claimPartners,
		nobles.Statement{Topic: nobles.MyPartners, Seats: v.Partners()}, nobles.Statement{Topic: nobles.MyPartners})
	sayOneOf(l.decide.ask, nobles.Statement{Topic: nobles.VoteMeOut},
		nobles.Statement{Topic: nobles.AskUse, Ability: nobles.Hold}, nobles.Statement{Topic: nobles.AskUse, Ability: nobles.Defend})
}

// promise may say each of the lines, and pledge a vote. Nothing binds the learner to keep its word.
func (l *learner) promise(v nobles.View, floor nobles.Floor) {
	for i, line := range lines {
		if others := v.Listed().Without(v.Seat()); others != 0 && l.mind.Whether(l.decide.lines[i].whether, false, v.Rand()) {
			line.Target = l.mind.Pick(l.decide.lines[i].whom, others, sim.NoSeat, v.Rand())
			floor.Say(line.Statement)
		}
	}
	if dice := learners.Together(v.Dice(), pledgeStream+floor.Round()); l.mind.Whether(l.decide.pledge.whether, false, &dice) {
		l.pledge(v, floor, l.mind.Pick(l.decide.pledge.whom, v.Listed(), sim.NoSeat, &dice))
	}
}
