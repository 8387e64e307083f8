package starbots

import (
	_ "embed"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/belief"
	"github.com/bansha/bansha/strategies/internal/policy"
)

//go:generate go tool stringer -type cue,fact,trait -output names_string.go

// Model is the expert's decisions and beliefs.
var Model = policy.NewModel(star.Game(), traitCount)

//go:embed weights.csv
var weights []byte

// Trained plays the weights that ship with the program.
var Trained = Model.Stored(weights)

var (
	forTown    = sim.SetOf(star.Town)
	forKillers = sim.SetOf(star.Killers)
	forBoth    = forTown | forKillers
)

type (
	fitted    = belief.Fitted[fact]
	suspicion = belief.Use[fact]
)

func newBelief(name string, situations policy.Situation) policy.Belief[fact] {
	return policy.NewBelief(Model, policy.Spec{Name: name, Factions: forTown, Situations: situations}, factCount)
}

func menu(name string, factions sim.Set[sim.Faction], situations policy.Situation, options ...string) policy.Menu[fact] {
	return policy.NewMenu(Model, policy.Spec{Name: name, Factions: factions, Situations: situations}, factCount, options...)
}

func pick(name string, factions sim.Set[sim.Faction], situations policy.Situation) policy.Pick[cue] {
	return policy.NewPick(Model, policy.Spec{Name: name, Factions: factions, Situations: situations}, cueCount)
}

const byClaim = policy.Situation(claimKinds)

// The town's beliefs. Each of the first kind says how much likelier a thing is if it points to a killer.
var (
	doubt        = &fitted{Belief: newBelief("doubt", 2*byClaim), Least: 0.1} // the second half of its situations for a counterclaim
	accomplice   = &fitted{Belief: newBelief("accomplice", 2*byClaim), Least: 0.4}
	tale         = &fitted{Belief: newBelief("tale", taleKinds), Least: 1} // talk is cheap
	coverUp      = &fitted{Belief: newBelief("cover_up", 1), Least: 0.5}
	falseList    = &fitted{Belief: newBelief("false_list", 1), Least: 0.1}
	listedKiller = &fitted{Belief: newBelief("listed_killer", 1), Least: 0.05}
	survival     = &fitted{Belief: newBelief("survival", policy.Situation(roleClaims)), Least: 0.7}
	betrayal     = &fitted{Belief: newBelief("betrayal", 1), Least: 0.02}
	idleness     = &fitted{Belief: newBelief("idleness", 1), Least: 0.02}
	silence      = &fitted{Belief: newBelief("silence", 1), Least: 0.2} // of one who claims nothing on the block

	missedKill = newBelief("missed_kill", 1) // the likelihood that a killer who could have killed did not
	prayer     = newBelief("prayer", 1)      // of one more true ★ than was dealt
	keep       = newBelief("keep", byClaim)  // how many times as suspect a claimant must be, to be voted out
	keepQuiet  = newBelief("keep_quiet", 1)  // likewise one who has claimed nothing today; the next suspect may have to
)

// The situations of tale.
const (
	copsFrame policy.Situation = iota
	starsFrame
	copsAlibi
	starsAlibi
	extraTaps
	falseBind
	taleKinds
)

// Most choices have a situation for the first night, for the town's last vote or two, and for the time between.
const (
	opening policy.Situation = iota
	middle
	ending
	stages
)

func stageOf(f facts) policy.Situation {
	switch {
	case f.Has(dayZero):
		return opening
	case f.Has(lastChance):
		return ending
	}
	return middle
}

// The choices.
var (
	callClaims  = menu("call_claims", forTown, 1, "yes")
	hush        = menu("hush", forTown, massClaimDay, "yes")
	comeOut     = menu("come_out", forTown, byClaim, "yes")
	showList    = menu("show_list", forTown, stages, "yes")
	copOrder    = menu("cop_order", forTown, stages, "investigate", "track")
	check       = pick("check", forTown, stages)
	doctorOrder = menu("doctor_order", forTown, stages, "heal", "pray")
	heal        = pick("heal", forTown, stages)
	prayFor     = pick("pray_for", forTown, stages)

	miracle = menu("miracle", forBoth, stages, "story", "save")
	possess = pick("possess", forBoth, stages)
	bindWho = pick("bind_who", forBoth, stages)
	bind    = menu("bind", forBoth, stages, "yes")
	heir    = pick("heir", forBoth, stages)

	cover       = menu("cover", forKillers, 2*stages, "cop", "doctor", "star")
	starTale    = menu("star_tale", forKillers, stages, "dealt", "holder", "list")
	invent      = menu("invent", forKillers, 2*stages, "clear", "accuse", "bound")
	inventAbout = pick("invent_about", forKillers, inventions)
	lengthen    = menu("lengthen_list", forKillers, 1, "yes")
	killerOrder = menu("killer_order", forKillers, stages, "knife", "poison", "seal")
	victim      = pick("victim", forKillers, 3*stages)
)

// The options of the menus.
const (
	yes policy.Option = 1

	firstAbility, secondAbility, thirdAbility policy.Option = 1, 2, 3
	storyMiracle, saveChosen                  policy.Option = 1, 2
	asCop, asDoctor, asStar                   policy.Option = 1, 2, 3
	asWatcher, asDealt, asHolder, asLister    policy.Option = 0, 1, 2, 3
	clearing, accusing, binding               policy.Option = 1, 2, 3
)

// The prior is a sensible player with no tricks. Training leaves it only where that wins games.
func init() {
	Model.Assume(
		doubt.Toward(always, -0.5), doubt.Toward(onBlock, 0.5), doubt.Toward(unprovoked, 3), doubt.Toward(claimedStarBefore, 0.5),
		betrayal.Toward(always, -3), idleness.Toward(always, -2), missedKill.Toward(always, -2), prayer.Toward(always, -3),
		keepQuiet.Toward(always, -1), keepQuiet.Toward(lastChance, 1), keep.Toward(always, 1), keep.Toward(lastChance, -1),
		doubt.Toward(powersHushed, 4), keep.Toward(powersHushed, -1), hush.Toward(yes, always, -1),

		callClaims.Toward(yes, always, -3), callClaims.Toward(yes, lastChance, 4),
		comeOut.Toward(yes, always, -4), comeOut.Toward(yes, onBlock, 6), comeOut.Toward(yes, knowsKiller, 6),
		comeOut.Toward(yes, twoClears, 4), comeOut.Toward(yes, lastChance, 3),
		copOrder.Toward(firstAbility, always, 8), copOrder.Toward(secondAbility, always, 6),
		check.Toward(mostSuspect, 2), check.Toward(over3, 2), check.Toward(over85, -4), check.Toward(checked, -5),
		doctorOrder.Toward(firstAbility, always, 4), doctorOrder.Toward(secondAbility, always, 1),
		heal.Toward(saysCop, 4), heal.Toward(over40, -3),

		miracle.Toward(storyMiracle, always, 3), miracle.Toward(saveChosen, subjectIsFriend, 6), miracle.Toward(saveChosen, subjectClear, 4),
		possess.Toward(myTeam, -5), bindWho.Toward(myTeam, -5), bind.Toward(yes, subjectIsFriend, -6),
		heir.Toward(saysHeldStar, -3),

		cover.Toward(asCop, always, -4), cover.Toward(asCop, onBlock, 4), cover.Toward(asDoctor, always, -4), cover.Toward(asDoctor, onBlock, 3),
		cover.Toward(asStar, always, -4), cover.Toward(asStar, onBlock, 2), cover.Toward(asStar, starIsOurs, 4),
		cover.Toward(asCop, powersHushed, -4), cover.Toward(asDoctor, powersHushed, -4),
		invent.Toward(clearing, always, 1), invent.Toward(binding, always, -2),
		killerOrder.Toward(firstAbility, always, 6), killerOrder.Toward(secondAbility, always, 3), killerOrder.Toward(thirdAbility, always, 1),
		killerOrder.Toward(firstAbility, restHelps, -6), killerOrder.Toward(secondAbility, restHelps, -6),
		victim.Toward(myTeam, -5), victim.Toward(namedTonight, -4), victim.Toward(knifedPower, 3), victim.Toward(saysCop, 3),
		victim.Toward(saysDoctor, 2), victim.Toward(over40, -2),
	)
}
