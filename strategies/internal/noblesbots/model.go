package noblesbots

import (
	_ "embed"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/policy"
)

//go:generate go tool stringer -type cue,fact,trait -output names_string.go

// Model is the expert's decisions.
var Model = policy.NewModel(nobles.Game(), traitCount)

//go:embed weights.csv
var weights []byte

// Trained plays the weights that ship with the program.
var Trained = Model.Stored(weights)

var (
	renegades = sim.SetOf(nobles.Renegades)
	guardians = sim.SetOf(nobles.Guardians)
	noblesSet = sim.SetOf(nobles.Nobles)
	everyone  = renegades | guardians | noblesSet
)

func spec(name string, factions sim.Set[sim.Faction]) policy.Spec {
	return policy.Spec{Name: name, Factions: factions, Situations: situation(stageCount, 0)}
}

func menu(name string, factions sim.Set[sim.Faction], options ...string) policy.Menu[fact] {
	return policy.NewMenu(Model, spec(name, factions), factCount, options...)
}

func pick(name string, factions sim.Set[sim.Faction]) policy.Pick[cue] {
	return policy.NewPick(Model, spec(name, factions), cueCount)
}

var (
	propose   = menu("propose", everyone, "yes")
	proposeTo = pick("propose_to", everyone)
	askOut    = menu("volunteer", everyone, "yes")
	voteFor   = pick("vote_for", everyone)

	leave     = menu("leave", renegades, "breakup", "elope", "both")
	elopeWith = pick("elope_with", renegades)
	offerNTR  = menu("offer_ntr", renegades, "yes")
	offerTo   = pick("offer_to", renegades)
	repick    = pick("repick", renegades)
	protect   = menu("protect", guardians, "hold", "defend", "both")
	favour    = pick("favour", renegades|guardians)
	accept    = menu("accept", renegades|guardians, "yes")
	barbecue  = pick("barbecue", noblesSet)
)

// The options of the menus.
const (
	yes                               policy.Option = 1
	firstOfTwo, secondOfTwo, twoOfTwo policy.Option = 1, 2, 3
)

// The prior is a plain, honest player, who keeps promises. Training leaves it only where that wins games, so a lie is
// told for a reason, and words keep their usual meaning.
func init() {
	Model.Assume(
		propose.Toward(yes, always, -3), propose.Toward(yes, canElope, 2), propose.Toward(yes, proposedTo, 2),
		proposeTo.Toward(myProposer, 3), proposeTo.Toward(myLove, 2),
		askOut.Toward(yes, always, -5), askOut.Toward(yes, hopeless, 3),
		voteFor.Toward(myself, -4), voteFor.Toward(myPartner, -2), voteFor.Toward(myLove, -3), voteFor.Toward(myTeam, -2),
		voteFor.Toward(firstByDice, 2), voteFor.Toward(secondByDice, 1),

		leave.Toward(secondOfTwo, always, -3), leave.Toward(secondOfTwo, amEngaged, 6),
		leave.Toward(twoOfTwo, always, -3), leave.Toward(twoOfTwo, amEngaged, 6),
		elopeWith.Toward(myFiance, 8), elopeWith.Toward(myLove, 4),
		offerTo.Toward(myLove, 5), offerTo.Toward(hitToday, -5), offerNTR.Toward(yes, hopeful, 2),
		repick.Toward(myPartner, 6),
		favour.Toward(myLove, 5), accept.Toward(yes, suitorIsMyLove, 5),
		barbecue.Toward(myTeam, -5), barbecue.Toward(hitToday, -4),
	)
}
