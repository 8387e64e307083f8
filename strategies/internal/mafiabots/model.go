package mafiabots

import (
	_ "embed"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/belief"
	"github.com/bansha/bansha/strategies/internal/policy"
)

//go:generate go tool stringer -type cue,fact,trait,action,occasion -output names_string.go

// Model is the expert's decisions and beliefs. Both teams play by the mafia's weights.
var Model = func() *policy.Model {
	m := policy.NewModel(mafia.Game(), traitCount)
	m.Share(mafia.Rival, mafia.Mafia)
	return m
}()

//go:embed weights.csv
var weights []byte

// Trained plays the weights that ship with the program.
var Trained = Model.Stored(weights)

type (
	menu   = policy.Menu[fact]
	pick   = policy.Pick[cue]
	fitted = belief.Fitted[fact]
	use    = belief.Use[fact]
)

func spec[S ~uint8](name string, side sim.Faction, situations S) policy.Spec {
	return policy.Spec{Name: name, Factions: sim.SetOf(side), Situations: policy.Situation(situations)}
}

func newWhether[S ~uint8](name string, side sim.Faction, situations S) menu {
	return policy.NewMenu(Model, spec(name, side, situations), factCount, "yes")
}

func newPick[S ~uint8](name string, side sim.Faction, situations S) pick {
	return policy.NewPick(Model, spec(name, side, situations), cueCount)
}

func newFitted[S ~uint8](name string, situations S, least float64) *fitted {
	return &fitted{Belief: policy.NewBelief(Model, spec(name, mafia.Town, situations), factCount), Least: least}
}

// each returns a decision for each member of an enumeration.
func each[E policy.Name, D any](end E, build func(E) D) (all []D) {
	for member := range uint8(end) {
		all = append(all, build(E(member)))
	}
	return all
}

const (
	once uint8         = 1 // a single situation
	yes  policy.Option = 1
)

// The town's beliefs. Each says how much likelier a thing is if it points to a team.
var (
	doubt     = each(occasions, func(o occasion) *fitted { return newFitted("doubt_"+o.String(), kinds, 0.02) })
	doubtPlea = newFitted("doubt_plain_plea", once, 0.1)
	doubtGaps = newFitted("doubt_gaps", once, 1) // in a seer's reports
	doubtTale = newFitted("doubt_tale", tales, 0.25)
	// If the one whom a liar clears, or accuses, is in a team too. The first costs a team nothing to try.
	accomplice = [...]*fitted{clearing: newFitted("cover_up", once, 0.75), accusing: newFitted("sacrifice", once, 0.5)}
	survival   = newFitted("survival", kinds, 0.6) // of a claimant, through a night
	betrayal   = newFitted("betrayal", once, 0.5)  // a claimant's death by night, beside anybody's
	straying   = newFitted("straying", once, 1.5)
)

// The choices that the table makes as one, by public lot.
var (
	callAll = newWhether("call_all", mafia.Town, once)
	answer  = newWhether("answer", mafia.Town, kinds)
	skip    = newWhether("skip", mafia.Town, once)
	// keep is how many times worse it is to vote out a true claimant than one who has said nothing.
	keep      = policy.NewBelief(Model, spec("keep", mafia.Town, plain), factCount)
	keepPlain = policy.NewBelief(Model, spec("keep_plain", mafia.Town, once), factCount)
)

// The choices of one of the town, which a member also makes by the town's weights, to pass for one.
var (
	comeOut = each(election+1, func(o occasion) menu { return newWhether("come_out_"+o.String(), mafia.Town, kinds) })
	stand   = newWhether("stand", mafia.Town, kinds)
	elect   = newPick("elect", mafia.Town, once)
	heir    = newPick("heir", mafia.Town, once)
)

// A deed is the choices of whom to use a power on, and whether to.
type deed struct {
	aim pick
	use menu
}

// deeds is by side and action.
var deeds = [...][]deed{mafia.Town: newDeeds(mafia.Town), mafia.Mafia: newDeeds(mafia.Mafia)}

func newDeeds(side sim.Faction) []deed {
	return each(actions, func(a action) deed {
		return deed{newPick(a.String(), side, once), newWhether("use_"+a.String(), side, once)}
	})
}

// A team's choices.
var (
	guise       = policy.NewPick(Model, spec("guise", mafia.Mafia, occasions), roleFactCount)
	lie         = each(occasions, func(o occasion) menu { return newWhether("lie_"+o.String(), mafia.Mafia, kinds) })
	invent      = policy.NewMenu(Model, spec("invent", mafia.Mafia, occasions+1), factCount, "accuse", "blocked")
	inventAbout = newPick("invent_about", mafia.Mafia, wasBlocked)

	pile         = newWhether("pile", mafia.Mafia, once)
	selfDestruct = newWhether("self_destruct", mafia.Mafia, exits)
	victim       = newPick("victim", mafia.Mafia, uint8(4)) // by whether a guard may be alive, and whether the end is near
	killer       = newPick("killer", mafia.Mafia, once)
	holdFire     = newWhether("hold_fire", mafia.Mafia, once)
)
