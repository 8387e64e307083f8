package star

import (
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
)

func TestAReplayQuotesAStatementWithItsFields(t *testing.T) {
	night, seat := sim.Phase{Number: 2, Night: true}, sim.Seat(4)
	for statement, want := range map[Statement]sim.Text{
		{Topic: MyHeir, Phase: night, Deed: Deed{Target: seat}}: sim.T("On %s I held the ★. My heir is %s.", "%s★在我这里，我传给了%s。").With(night, seat),
		{Topic: WillBind, Deed: Deed{Target: seat}}:             sim.T("will Bind %s.", "我要定身%s。").With(seat),
		{Topic: SawNoHarm, Phase: night, Seats: sim.SetOf(seat, seat+1)}: sim.T("On %s the ★ watched %s, %s: no killer's order", "%s★盯的是%s、%s，没见动手").
			With(night, seat, seat+1),
		{Topic: AskClaims}: sim.T("claim it now", "都跳出来"),
	} {
		bot := Bot{Name: "speaker", New: func(Seating) Player { return &speaker{talk: func(_ View, floor Floor) { floor.Say(statement) }} }}
		story, err := sim.Replay(gametest.Setup(t, gametest.Catalog(Game(), bot), usualTable), sim.GameID{Seed: 1}, 0)
		if err != nil {
			t.Fatal(err)
		}
		post := story.Lines[slices.IndexFunc(story.Lines, func(l sim.Line) bool { return l.Style == sim.Speech })].Text
		for _, lang := range []sim.Lang{sim.English, sim.Chinese} {
			if !strings.Contains(post.In(lang), want.In(lang)) {
				t.Errorf("topic %d reads %q, want %q", statement.Topic, post.In(lang), want.In(lang))
			}
		}
	}
}

func TestARunOfIdenticalPledgesIsOneLine(t *testing.T) {
	const odd = sim.Seat(3) // who pledges otherwise, and so parts the run
	pledge := func(v View, floor Floor) {
		target := sim.Seat(0)
		if v.Seat() == odd {
			target++
		}
		floor.Say(Statement{Topic: WillVote, Deed: Deed{Target: target}})
	}
	bot := Bot{Name: "speaker", New: func(Seating) Player { return &speaker{talk: pledge} }}
	story, err := sim.Replay(gametest.Setup(t, gametest.Catalog(Game(), bot), usualTable), sim.GameID{Seed: 1}, 0)
	if err != nil {
		t.Fatal(err)
	}
	var previous string
	var runs, apart int
	for _, line := range story.Lines {
		if line.Style != sim.Speech {
			previous = ""
			continue
		}
		speakers, words, _ := strings.Cut(line.Text.In(sim.Chinese), "：")
		names := strings.Split(speakers, "、")
		if words == previous {
			t.Errorf("%s is pledged on two lines running", words)
		}
		if len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names) {
			t.Errorf("%s names a speaker twice", speakers)
		}
		if slices.Contains(names, odd.In(sim.Chinese)) != strings.Contains(words, sim.Seat(1).In(sim.Chinese)) {
			t.Errorf("%s did not pledge %s", speakers, words)
		}
		if previous = words; len(names) > 1 {
			runs++
		} else {
			apart++
		}
	}
	if runs == 0 || apart == 0 {
		t.Errorf("%d lines have several speakers, and %d have one", runs, apart)
	}
}

// A topic with no case of its own would fall through to the words of the last.
func TestEachTopicHasWordsOfItsOwn(t *testing.T) {
	for _, lang := range []sim.Lang{sim.English, sim.Chinese} {
		topics := map[string]Topic{}
		for topic := IAm; topic < topicEnd; topic++ {
			words := Statement{Topic: topic}.words(sim.NoSeat).In(lang)
			if other, taken := topics[words]; taken {
				t.Errorf("topics %d and %d both read %q", other, topic, words)
			}
			topics[words] = topic
		}
	}
}
