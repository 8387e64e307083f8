package league

import (
	"fmt"
	"strings"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

var mafiaCourse = Course{
	Expert: sparring.MafiaExpert,
	Anchors: []string{
		"matrix6", "joat10", "sports", "police", "serial-killer",
		"werewolf", "werewolf-guard", "werewolf-nine", "wolf-king", "white-wolf-king", "wolf-beauty",
		"werewolf rules.tie=nobody rules.last_words=none rules.sheriff=none rules.self_destruct=barred rules.team_kill=compulsory rules.win_check=phase_end",
		"mafia roles.goon=3 roles.mason=3 roles.townie=7",
	},
	Draw:  drawMafia,
	Rival: 2, Guests: 7, Anchored: 9, Drawn: 22,
	Rate: 0.01, Temperature: 0.001, Decay: 3e-5, Shrink: 0.25,
}

// drawMafia returns a table such as a host might make up.
func drawMafia(dice *sim.Rand) string {
	players := oneOf(dice, between(dice, 5, 9), between(dice, 8, 13), between(dice, 8, 13), between(dice, 12, 18))
	powers := between(dice, oneOf(dice, 0, 1, 1, 1), players*2/5)
	members := max(1, int(float64(players)*(0.17+0.08*dice.Float64())+0.15*float64(powers)+0.3))
	d := draft{dice: dice, counts: map[string]int{}}
	for range powers {
		d.dealTown()
	}
	for range members {
		d.dealMember()
	}
	if players >= 10 && dice.Chance(0.12) {
		d.deal("serial_killer", 1)
		d.changes += sometimes(dice, 0.5, "define.serial_killer.vests=1", "define.serial_killer.appears_as=townie")
	}
	if dice.Chance(0.12) {
		for entry := range between(dice, 2, 4) {
			d.changes += fmt.Sprintf(" one_of.%d.%s=1", entry+1, oneOf(dice, "cop", "doctor", "tracker", "jailkeeper", "vigilante", "townie"))
		}
		d.dealt++
	}
	d.deal("townie", max(1, players-d.dealt))
	return "mafia" + d.roles() + d.changes + drawRules(dice, powers > 1)
}

// A draft is a deal that is being drawn.
type draft struct {
	dice    *sim.Rand
	order   []string
	counts  map[string]int
	dealt   int
	changes string
}

func (d *draft) deal(role string, n int) {
	if d.counts[role] == 0 {
		d.order = append(d.order, role)
	}
	d.counts[role], d.dealt = d.counts[role]+n, d.dealt+n
}

func (d *draft) roles() (changes string) {
	for _, role := range d.order {
		changes += fmt.Sprintf(" roles.%s=%d", role, d.counts[role])
	}
	return changes
}

func (d *draft) dealTown() {
	role := oneOf(d.dice, "cop", "cop", "cop", "cop", "doctor", "doctor", "guard", "vigilante", "vigilante", "hunter", "witch", "roleblocker", "jailkeeper", "tracker", "watcher",
		oneOf(d.dice, "bodyguard", "jack", "parity_cop", "gravedigger", "knight"), oneOf(d.dice, "idiot", "bulletproof", "innocent_child", "miller"), "mason", "", "")
	switch {
	case role == "" || d.counts[role] > 0 && d.dice.Chance(0.7):
		d.deal(d.invent("town"), 1)
	case role == "mason":
		d.deal(role, 2)
	case role == "cop" && d.dice.Chance(0.1):
		d.deal(role, 2)
		d.changes += " define.cop.abilities.investigate.shared=true"
	default:
		d.deal(role, 1)
		if role == "cop" {
			d.changes += sometimes(d.dice, 0.2, "define.cop.abilities.investigate.uses=2", "define.cop.abilities.investigate.only=even", "define.cop.peek=true")
		}
	}
}

func (d *draft) dealMember() {
	role := oneOf(d.dice, "goon", "goon", oneOf(d.dice, "goon", "godfather", "godfather", "mafia_roleblocker", "mafia_roleblocker", "rolecop", "wolf_king",
		oneOf(d.dice, "wolf_beauty", "white_wolf_king"), ""))
	if role == "" {
		role = d.invent("mafia")
	}
	d.deal(role, 1)
}

// invent defines a role, and returns its key.
func (d *draft) invent(faction string) string {
	role := fmt.Sprint(faction, "_", d.dealt)
	d.changes += fmt.Sprintf(" define.%s.faction=%s", role, faction) +
		sometimes(d.dice, 0.25, "define."+role+".vests=1", "define."+role+".votes=2", "define."+role+".revealed="+fmt.Sprint(faction == "town"), "define."+role+".pardon=true")
	for _, ability := range []string{"x", "y"}[:oneOf(d.dice, 1, 1, 1, 2)] {
		keys := oneOf(d.dice, "do=kill uses=1", "do=kill uses=2", "do=kill only=even", "do=kill backfires_on=town", "do=kill when=out", "do=kill when=voted_out",
			"do=kill when=day uses=1", "do=kill chance=50%", "do=protect", "do=protect self=true", "do=protect uses=1", "do=protect target=victim uses=1",
			"do=protect backfires_on=mafia", "do=intercept", "do=block", "do=block repeat=false", "do=block+protect", "do=inspect uses=1", "do=inspect only=odd",
			"do=inspect learns=role", "do=inspect backfires_on=mafia", "do=inspect when=voted_out public=true", "do=inspect uses=1 public=true", "do=track", "do=watch",
			"do=track+watch", "do=inspect+block uses=2", "do=link")
		for key := range strings.FieldsSeq(keys) {
			d.changes += fmt.Sprintf(" define.%s.abilities.%s.%s", role, ability, key)
		}
	}
	return role
}

func drawRules(dice *sim.Rand, hasPowers bool) string {
	changes := sometimes(dice, 0.4, "rules.first_phase=night") + sometimes(dice, 0.45, "rules.reveal=none", "rules.reveal=none", "rules.reveal=faction") +
		sometimes(dice, 0.25, "rules.skip=barred") + sometimes(dice, 0.4, "rules.tie=nobody", "rules.tie=runoff") +
		sometimes(dice, 0.3, "rules.last_words=usual", "rules.last_words=all") + sometimes(dice, 0.15, "rules.sheriff=elected") +
		sometimes(dice, 0.12, "rules.self_destruct=allowed") + sometimes(dice, 0.2, "rules.team_kill=optional") +
		sometimes(dice, 0.1, "rules.double_save=dies") + sometimes(dice, 0.1, "rules.win_check=at_once") + sometimes(dice, 0.05, "table.absence=10%") +
		sometimes(dice, 0.06, "factions.mafia.kill.only=2..", "factions.mafia.kill.only=odd", "factions.mafia.kill.uses=2")
	if hasPowers {
		changes += sometimes(dice, 0.15, "factions.mafia.wins.1.left=town factions.mafia.wins.1.at_most=0",
			"factions.mafia.wins.1.left=plain factions.mafia.wins.1.at_most=0 factions.mafia.wins.2.left=powers factions.mafia.wins.2.at_most=0",
			"factions.mafia.wins.1.left=plain factions.mafia.wins.1.at_most=0 factions.mafia.wins.2.left=powers factions.mafia.wins.2.at_most=0")
	}
	return changes
}
