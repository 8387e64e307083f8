package record_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
	"github.com/bansha/bansha/sim/record"
)

// A table is a game that a test hosts by hand. Its lines are separated by semicolons.
type table struct {
	*testing.T
	*record.Game
}

func host(t *testing.T, scenario, changes, names, deal string) *table {
	players := must(record.ParsePlayers(strings.ReplaceAll(names, ";", "\n")))
	s := &table{t, must(must(record.New(gametest.Changed(t, load(t, scenario), changes), players, true)).Referee())}
	s.enter(deal)
	return s
}

func (s *table) try(lines string) (*record.Game, error) {
	return s.Keep(sim.English).Enter(strings.ReplaceAll(lines, ";", "\n"))
}

func (s *table) enter(lines string) {
	s.Helper()
	g, err := s.try(lines)
	if err != nil {
		s.Fatalf("%q is refused: %v", lines, err)
	}
	s.Game = g
}

func (s *table) refuses(lines, why string) {
	s.Helper()
	if _, err := s.try(lines); err == nil || !strings.Contains(err.Error(), why) {
		s.Errorf("%q gives %v, want %q", lines, err, why)
	}
}

func (s *table) deadline() { s.Game = must(s.Keep(sim.English).Deadline()) }

// awaits checks the phase, and who owes which answer.
func (s *table) awaits(want string) {
	s.Helper()
	got := s.Phase().In(sim.English) + ":"
	for _, ask := range s.Awaited() {
		got += fmt.Sprintf(" %s/%s", append(s.Names(), "host")[min(int(ask.Seat), len(s.Players))], ask.Options[0].Verb.Key)
	}
	if got != want {
		s.Errorf("awaiting %q, want %q", got, want)
	}
}

// tells checks that the game's story has a line.
func (s *table) tells(want string) {
	s.Helper()
	if lines := s.Story(sim.NoSeat).Lines; !slices.ContainsFunc(lines, func(l sim.Line) bool { return strings.Contains(l.Text.Error(), want) }) {
		s.Errorf("no %q in %v", want, lines)
	}
}

func smallStar(t *testing.T, names string) *table {
	return host(t, "star", "roles.killer=1 roles.townie=3", names, "1号 killer;2号 cop;3号 doctor;star 4号")
}

func TestOrdersAreReadAsPeopleSendThem(t *testing.T) {
	s := smallStar(t, "博丽灵梦 = 红白, Reimu;Mary Ann;[路人]甲;007;=w=;ann")
	for typed, want := range map[string]string{
		"博丽灵梦 投 007": "博丽灵梦 vote 007", "红白投票给[路人]甲。": "博丽灵梦 vote [路人]甲", "ＲＥＩＭＵ　：　００７": "博丽灵梦 vote 007",
		"博麗靈夢→=w=": "博丽灵梦 vote =w=", "mary ann votes for @Mary  Ann!": "Mary Ann vote Mary Ann", "ann Mary Ann": "ann vote Mary Ann",
		"#5 vote 6号": "=w= vote ann", "\u200b007\t弃票": "007 abstain", "ann pass": "ann abstain", "ann 替换为 为 = 乙": "ann replaced by 为 = 乙",
		"007：我投红白一票吧！": "007 vote 博丽灵梦", "12L 007 [b]投票 ann[/b]（他太可疑）": "007 vote ann", "007【投票：自己】": "007 vote 007",
		"007跳警察": "007 claims cop", "007 对 ann 发查杀": "007 accuses ann",
	} {
		g, err := s.try(typed)
		if err != nil {
			t.Errorf("%q: %v", typed, err)
		} else if got := strings.Join(g.LastLines(sim.English), ";"); got != want {
			t.Errorf("%q reads as %q, want %q", typed, got, want)
		}
	}
}

func TestANameIsNeverGuessed(t *testing.T) {
	s := smallStar(t, "博丽灵梦;Ann;ANN;007;灵梦酱;3号")
	s.refuses("007 vote 灵梦", `who is "灵梦"? No player has that name; is it 博丽灵梦 or 灵梦酱?`)
	s.refuses("007 vote ann", "which is meant, `007 vote Ann` or `007 vote ANN`?")
	s.refuses("007 vote Ann;nobody vote 007", `line 2: who is "nobody"?`)
	s.refuses("007 vote 5", `who is "5"?`)
	s.refuses("007 eats Ann", `"eats" is no order`)
	s.refuses("007 vote", "then whom it names")
	s.refuses("007 replaced by Ann", "the name of another player")
}

func TestAListOfPlayersIsReadAsItIsPasted(t *testing.T) {
	for list, want := range map[string]string{
		"1. 灵梦\r\n\r\n2、007\r3楼 a b=c，d": "[灵梦 007 a b = c = d]", "1 a\n3 b": "[1 a 3 b]", "=w=\n=w= x = y": "[=w= =w= x = y]",
		"a\nb = a": `line 2: "a" is the name of another player, in seat 1`, " \n": "the list has no names; put one player on each line",
	} {
		players, err := record.ParsePlayers(list)
		if got := fmt.Sprint(players); err == nil && got != want || err != nil && err.Error() != want {
			t.Errorf("%q gives %v, %v", list, players, err)
		}
	}
}

func TestAStarGame(t *testing.T) {
	s := smallStar(t, "k;c;d;s;t;u")
	s.refuses("k knife c", "cannot choose “Knife” now, but only: vote, abstain")
	s.enter("k vote t;c vote u;k vote c;k vote t")
	s.awaits("day 0: d/vote s/vote t/vote u/vote")
	s.deadline()
	s.awaits("day 0: k/vote2 c/vote2")
	s.refuses("k vote c", "cannot name c, but only: t, u. The rule: The most votes choose")
	s.refuses("d vote t", "d counts as absent")
	for range 3 {
		s.enter("k t;c u")
	}
	s.awaits("day 0: host/tie_draw")
	s.enter("tie draw u")
	s.tells("Out: u (townie)")
	s.refuses("c investigate u", "cannot name u, who is out")
	s.enter("k knife c;c check k;c track k;t muted")
	s.deadline()
	s.tells("c (cop) is told that k named c")
	s.awaits("day 1: s/possess s/heir k/vote d/vote s/vote t/vote")
	s.refuses("s pass", "which is meant for s?")
	s.enter("s possess k;s bind k;s heir t")
	s.enter("k removed")
	if !s.Over || s.Outcome.Winner != 0 {
		t.Errorf("with its only killer removed, the game stands at %+v", s.Outcome)
	}
}

func TestARemovalReopensTheVotesAgainstThePlayer(t *testing.T) {
	s := smallStar(t, "k;c;d;s;t;u")
	s.enter("k t;c u;u t")
	s.enter("u removed")
	if s.awaits("day 0: c/vote d/vote s/vote t/vote"); len(s.Dropped) != 1 || s.Dropped[0].Seat != 1 {
		t.Errorf("the host is told that %v no longer count", s.Dropped)
	}
	s.refuses("t evaded", "is for a player who is out")
	s.enter("c t;d t;s t;t k")
	s.enter("s removed") // after the vote, and so as the phase ends
	s.tells("t (townie) gets 4 votes")
	s.tells("The host removes s")
	s.awaits("night 1: k/knife c/investigate d/heal")
}

func TestCardsAddUp(t *testing.T) {
	s := host(t, "nobles", "roles.renegade=2 roles.guardian=4", "a;b;c;d;e;f;n", "a renegade;b renegade;n noble")
	s.enter("a love b;b love a")
	s.enter("a paired c;d paired b;e paired f")
	s.enter("a blue;a blue;a blue;a yellow;b yellow;e red")
	s.enter("a pass;b pass;c n;d n;e n;f n;n n")
	s.tells("a (renegade) gets a red card")
	s.tells("Out with them, by Martyr: f")
	s.refuses("a breakup", "a is out, though that is not yet announced")
	s.awaits("night 1: b/breakup d/hold n/barbecue")
	s.refuses("a removed", "a is out, though")
	if s.enter("d red"); len(s.Pending()) != 1 {
		t.Errorf("%v are yet to take effect", s.Pending())
	}
}

func TestTheWitchIsAskedOnlyAfterTheKill(t *testing.T) {
	s := host(t, "werewolf-nine", "", "w;x;y;s;m;h;a;b;c", "w werewolf;x werewolf;y werewolf;s seer;m witch;h hunter")
	s.awaits("night 1: w/team_kill s/investigate")
	s.refuses("m poison a", "only after “the team's kill”")
	s.refuses("x kill x", "cannot name x")
	s.deadline()
	s.awaits("night 1: m/poison")
	s.refuses("w kill a", "too late") // she has been told that there is no victim
	s.enter("m 毒 a")
	s.enter("w b;s x;m x")
	s.enter("x self destruct")
	s.awaits("night 2: w/team_kill s/investigate")
}

func TestAtTheDeadlineATeamsKillIsNeverDrawnOnItsOwn(t *testing.T) {
	s := host(t, "sports", "rules.first_phase=night", "d;g;h;s;a;b;c;e;f;i", "d don;g goon;h goon;s sheriff")
	start := s.Game
	s.deadline()
	s.tells("Absent: d (don), g (goon), h (goon)")
	for dice := range uint64(30) {
		s.Game, start.Dice = start, dice
		s.enter("d probe a")
		if s.deadline(); s.Alive&7 != 7 || s.Alive.Len() != 9 {
			t.Fatalf("the living are %b", s.Alive)
		}
	}
}

func TestACandidatesBallotIsNotTakenForTheDaysVote(t *testing.T) {
	s := host(t, "sports", "rules.sheriff=elected", "d;g;h;s;a;b;c;e;f;i", "d don;g goon;h goon;s sheriff")
	s.enter("d stand;s stand")
	s.deadline()
	s.refuses("g d;h d;a s;b s;c s;e s;f s;i s;d s", "line 9: d (don) cannot choose “vote for sheriff”")
}

func TestADrawIsTheSameAfterAnUndo(t *testing.T) {
	s := host(t, "matrix6", "", "a;b;c;d;e;f;g;h;i", "a goon;b goon;c cop;d townie;e townie;f townie;g townie;h townie;i townie")
	s.ByHand = false
	var left []sim.Seats
	for range 8 {
		s.enter("a b;b c;c d;d e;e f;f g;g h;h i;i a")
		left, s.Game = append(left, s.Alive), must(s.Undo())
	}
	if len(slices.Compact(left)) != 1 || left[0].Len() != 8 {
		t.Errorf("the living are %b", left)
	}
}

func TestAReplacementIsBriefedOnceEvenAsThePhaseEnds(t *testing.T) {
	s := smallStar(t, "k;c;d;s;t;u")
	s.enter("k replaced by z;z t;c t;d t;s t;t z;u z")
	news, _ := s.News()
	if got := fmt.Sprint(news[0].Public, news[0].Messages); !strings.Contains(got, "z takes the place of k") || !strings.Contains(got, "Knife: the target") {
		t.Errorf("the first news is %s", got)
	}
	s.enter("s pass")
	if news, _ = s.News(); strings.Contains(fmt.Sprint(news), "take") {
		t.Errorf("the next news is %v", news)
	}
}

func TestWhatWasAnnouncedIsNotRewrittenUnseen(t *testing.T) {
	s := smallStar(t, "k;c;d;s;t;u")
	s.enter("k t;c t;d t;s t;t k;u k")
	s.enter("t replaced by tt")
	s.refuses("u vote c", "too late")
	kept := s.Keep(sim.Chinese)
	if g := must(kept.Referee()); !g.IsKept() {
		t.Errorf("the same game has the changes %v", g.Changes)
	}
	kept.Entries = slices.Clone(kept.Entries)
	kept.Entries[slices.IndexFunc(kept.Entries, func(e record.Entry) bool { return e.Verb.Key == "vote" })].Target = 1
	want := "[{{0 false} [t gets 4 votes: k, c, d, s.] [tt gets 3 votes: c, d, s. c gets 1 vote: k.]}]"
	if got := fmt.Sprint(must(kept.Referee()).Changes); got != want {
		t.Errorf("the changes are %s", got)
	}
}

func TestARealDealIsSecretAndFair(t *testing.T) {
	const deals = 300
	r := must(record.New(load(t, "matrix6"), must(record.ParsePlayers("a\nb\nc\nd\ne\nf\ng\nh\ni")), false))
	seen, inTeam := map[string]bool{}, 0
	for range deals {
		g := must(r.Referee())
		if seen[fmt.Sprint(g.Holders)] = true; g.Setup.Game().Roles[g.RoleAt(0)].Faction != 0 {
			inTeam++
		}
		if _, err := g.Undo(); err == nil {
			t.Fatal("the deal can be drawn again")
		}
	}
	// The dice cannot be seeded, so these bounds are six standard errors wide.
	if len(seen) < deals*3/4 || inTeam < 23 || inTeam > 110 {
		t.Errorf("%d deals are distinct, and the first seat is in the team in %d", len(seen), inTeam)
	}
}
