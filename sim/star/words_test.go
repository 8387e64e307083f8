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
		{Topic: SawNoHarm, Phase: night, Seats: sim.SetOf(seat, seat+1)}: sim.T("On %s the ★ watched %s, %s: no killer's order", "%s★盯着被横置的 %s、%s：没人动手").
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
