package mafia

import (
	"strings"
	"testing"
)

func TestM18ADuel(t *testing.T) {
	s := deal(t, "goon1 goon2 knight hunter t1 t2 t3", "")
	s.day("knight duel goon1").Want("announced", "knight moves on goon1; out goon1")
	s.Offered("t1", "vote", "")
	s.again().day("knight duel t1; t2 vote goon1").Want("announced", "knight moves on t1; out knight; chosen goon1; out goon1")
	s.Offered("t1", "talk", "turn | turn")
	s.again().day("").Offered("t1", "talk", "turn")
	s.again().day("knight absent").Offered("knight", "move", "")
}

func TestM18MovesGoBySeatAndEachIsJudged(t *testing.T) {
	s := deal(t, "gun1 gun2 goon hunter t1", "define: {gun: {faction: town, abilities: {fire: {do: kill, when: day}}}}")
	s.day("gun1 fire gun2").Offered("gun2", "move", "")
	s.again().day("gun1 fire hunter; hunter revenge goon").Want("result", "town town_wins 1")
	s.Offered("gun2", "move", "")
}

func TestM18ASelfDestructEndsTheDay(t *testing.T) {
	s := deal(t, "white_wolf_king wolf_king goon t1 t2 t3 t4 t5 t6", "rules: {self_destruct: allowed, reveal: none}")
	s.day("white_wolf_king explode; white_wolf_king drag t1").Want("announced", "white_wolf_king explodes; out white_wolf_king; white_wolf_king names t1; out t1")
	s.Want("factions", "white_wolf_king")
	s.Offered("goon", "move", "")
	s.again().day("wolf_king explode").Offered("wolf_king", "trigger", "")
	s.again().day("t1 vote white_wolf_king").Offered("white_wolf_king", "trigger", "")
}

func TestM20TheKnifeComesFirst(t *testing.T) {
	const goal = "factions: {mafia: {wins: [{left: plain, at_most: 0}]}} | rules: {first_phase: night, win_check: "
	for rule, want := range map[string]string{"phase_end": "town town_wins 0", "at_once": "mafia mafia_wins 0"} {
		deal(t, "goon witch hunter t", goal+rule+"}").night("goon kill t; witch poison goon").Want("result", want)
	}
	s := deal(t, "goon hunter witch t", strings.Replace(goal, "plain", "hunter", 1)+"at_once}")
	s.night("goon kill hunter").Offered("hunter", "trigger", "")
	s.again().night("goon kill hunter; witch antidote hunter").Want("result", "")
}

func TestM20AChainOfLinksAndTriggersStopsAtTheFirstWin(t *testing.T) {
	const table, moves = "wolf_beauty wolf_king hunter1 hunter2 t1 t2", "t1 vote hunter1; hunter1 revenge wolf_beauty"
	rules := "factions: {mafia: {kill: none, wins: [{left: plain, at_most: 0}]}} | rules: {first_phase: night, win_check: at_once}"
	s := deal(t, table, rules).night("wolf_beauty charm hunter2")
	s.day(moves).Want("announced", "chosen hunter1; out hunter1; hunter1 names wolf_beauty; out wolf_beauty hunter2")
	s.Offered("hunter2", "trigger", "")
	s.again().night("wolf_beauty charm t2").day("t1 vote wolf_king; wolf_king revenge hunter1; hunter1 revenge wolf_beauty").Want("result", "town town_wins 1")

	s = deal(t, "wolf_beauty1 wolf_beauty2 goon hunter1 hunter2 t", rules).night("wolf_beauty1 charm wolf_beauty2; wolf_beauty2 charm t")
	s.day("t vote hunter1; hunter1 revenge wolf_beauty1").Want("out", "wolf_beauty1 wolf_beauty2 hunter1 t")
	s.Want("result", "mafia mafia_wins 1")
}

func TestM21ALinkLastsUntilTheNextThatWorks(t *testing.T) {
	s := deal(t, "wolf_beauty goon roleblocker knight vigilante doctor t1 t2", "factions: {mafia: {kill: none}} | rules: {first_phase: night, self_destruct: allowed}")
	s.night("wolf_beauty charm t1; vigilante shoot wolf_beauty; doctor heal t1").Want("out", "wolf_beauty t1")
	s.again().night("wolf_beauty charm t1").day("").night("wolf_beauty charm t2; roleblocker seal wolf_beauty").day("t1 vote wolf_beauty").Want("out", "wolf_beauty t1")
	s.again().night("wolf_beauty charm t1").day("").night("wolf_beauty charm t2").day("t1 vote wolf_beauty").Want("out", "wolf_beauty t2")
	s.again().night("wolf_beauty charm t1").day("knight duel wolf_beauty").Want("out", "wolf_beauty")
	s.again().night("wolf_beauty charm t1").day("wolf_beauty explode").Want("out", "wolf_beauty")
}

func TestM18AVoteForOneWhomAMovePutOutIsAnAbstention(t *testing.T) {
	deal(t, "goon knight t1 t2 t3", "").day("knight duel t1; t2 vote knight").Want("out", "knight")
}
