package noblesbots

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

var voteMeOut = nobles.Statement{Topic: nobles.VoteMeOut}

func TestAmongThemselvesExpertsOnlyProposeAndVolunteer(t *testing.T) {
	var onTopic, opens, answers, rests, toAnother rule
	s := spy{onTalk: func(v nobles.View, floor nobles.Floor, said []nobles.Statement) {
		rests.check(floor.LastWords() || floor.Round() > answerRound, len(said) == 0)
		for _, s := range said {
			onTopic.check(true, len(said) == 1 && (isProposal(&s) || s == voteMeOut))
			opens.check(s == voteMeOut, floor.Round() == 0)
			toAnother.check(isProposal(&s), (v.Listed() &^ household(v)).Has(s.Target))
			answers.check(floor.Round() == answerRound, slices.ContainsFunc(postsOn(v, v.Phase().Number), func(p nobles.Post) bool {
				return p.Speaker == s.Target && p.Statement == elope(v.Seat())
			}))
		}
	}}
	s.watch(t, "", experts...)
	onTopic.want(t, "a turn is one proposal, or one request to be voted out")
	opens.want(t, "volunteers only on its first turn")
	toAnother.want(t, "proposes to one with whom it could elope")
	answers.want(t, "uses its second turn only to answer a proposal")
	rests.want(t, "has no third turn and no last words")
}

func TestNobodyProposesInAGameWithoutElope(t *testing.T) {
	var r rule
	s := spy{onTalk: func(_ nobles.View, _ nobles.Floor, said []nobles.Statement) {
		r.check(true, !slices.ContainsFunc(said, func(s nobles.Statement) bool { return isProposal(&s) }))
	}}
	s.watch(t, "rules.without=elope", experts...)
	r.want(t, "makes no proposal")
}

// guest returns a bot named "guest", which says these on its first turn of each day.
func guest(statements ...nobles.Statement) sim.Bot {
	return scripted("guest", func(_ nobles.View, floor nobles.Floor) {
		for _, s := range statements {
			if floor.Round() == 0 && !floor.LastWords() {
				floor.Say(s)
			}
		}
	})
}

const someGuests = "bots.renegades.mix=watched:70%+guest bots.guardians.mix=watched:70%+guest bots.nobles.mix=watched:70%+guest"

func TestAnExpertSaysOnceWhateverKindOfThingTheOthersSay(t *testing.T) {
	for topic := range freeTopics.All() {
		var blends rule
		s := spy{guests: []sim.Bot{guest(nobles.Statement{Topic: topic})}, onVote: func(v nobles.View, _ sim.Seat) {
			posts := slices.DeleteFunc(postsOn(v, 1), func(p nobles.Post) bool {
				return p.Speaker != v.Seat() || !freeTopics.Has(p.Statement.Topic)
			})
			blends.check(true, len(posts) == 1 && posts[0].Statement.Topic == topic)
		}}
		s.watch(t, "bots.nobles=guest", untrained)
		blends.want(t, fmt.Sprint("topic ", topic))
	}
	if !explains(t, newSetup(t, "bots.nobles=guest", guest(nobles.Statement{Topic: nobles.MyLove})), "I make something up") {
		t.Error("the replay does not say that the claims are made up")
	}
}

func TestEveryRoleSaysThatItIsAGuardianAsOftenAsTheNobleDoes(t *testing.T) {
	claim := nobles.Statement{Topic: nobles.IAm, Role: nobles.Guardian}
	for _, bot := range experts {
		var claims [roleCount]sim.Share
		s := spy{guests: []sim.Bot{guest(claim)}, onVote: func(v nobles.View, _ sim.Seat) {
			if share := &claims[v.Role()]; v.Phase().Number == 1 {
				share.Of++
				if slices.ContainsFunc(postsOn(v, 1), func(p nobles.Post) bool { return p.Speaker == v.Seat() && p.Statement == claim }) {
					share.Count++
				}
			}
		}}
		s.watch(t, someGuests, bot)
		for role, share := range claims {
			if noble := claims[nobles.Noble]; share.Count == 0 || math.Abs(share.Rate()-noble.Rate()) > 0.1 {
				t.Errorf("%s: on day 1 role %d says so in %v, and the noble in %v", bot.Name, role, share, noble)
			}
		}
	}
}

func TestWhatAnExpertMakesUpIsTrueOnlyByChance(t *testing.T) {
	truths := map[nobles.Topic]*rule{nobles.MyPartners: {}, nobles.MyLove: {}}
	s := spy{guests: []sim.Bot{guest(nobles.Statement{Topic: nobles.MyPartners}, nobles.Statement{Topic: nobles.MyLove})}}
	s.onTalk = func(v nobles.View, _ nobles.Floor, said []nobles.Statement) {
		for _, s := range said {
			if v.Phase().Number == 1 && v.Role() == nobles.Renegade {
				truths[nobles.MyPartners].check(s.Topic == nobles.MyPartners, s.Seats != v.Partners())
				truths[nobles.MyLove].check(s.Topic == nobles.MyLove, s.Target != v.TrueLove())
			}
		}
	}
	s.watch(t, someGuests, experts...)
	for topic, r := range truths {
		if rate := float64(r.broken) / float64(r.cases); !(math.Abs(rate-0.1) < 0.03) { // one of the ten others
			t.Errorf("topic %d is true in %d of %d cases", topic, r.broken, r.cases)
		}
	}
}

// Each pair has one topic, so that the experts blend in alike and draw the same numbers.
func TestOnlyProposalsAndVolunteersChangeAnExpertsPlay(t *testing.T) {
	type pair [2]nobles.Statement
	games := func(bot nobles.Bot, s nobles.Statement) sim.Tally {
		bot.Name = "listener"
		return *play(t, newSetup(t, "bots=listener bots.guardians=guest", bot, guest(s)), sim.Span{Seed: 1, To: 300})
	}
	for p, heeded := range map[pair]bool{
		{{Topic: nobles.IAm, Role: nobles.Guardian}, {Topic: nobles.IAm, Role: nobles.Renegade}}:         false,
		{{Topic: nobles.MyPartners}, {Topic: nobles.MyPartners, Seats: seats(3)}}:                        false,
		{{Topic: nobles.MyLove, Target: 1}, {Topic: nobles.MyLove, Target: 2}}:                           false,
		{{Topic: nobles.WillVote, Target: 1}, {Topic: nobles.WillVote, Target: 2}}:                       false,
		{{Topic: nobles.Accuse, Target: 1}, {Topic: nobles.Accuse, Target: 2, Role: nobles.Noble}}:       false,
		{{Topic: nobles.AskUse, Ability: nobles.Hold}, {Topic: nobles.AskUse, Ability: nobles.Breakup}}:  false,
		{{Topic: nobles.WillAccept, Target: 1}, {Topic: nobles.WillUse, Ability: nobles.NTR, Target: 2}}: false,
		{elope(1), elope(2)}: true,
		{{Topic: nobles.WillAccept, Target: 1}, voteMeOut}: true,
	} {
		changed := slices.ContainsFunc(experts, func(bot nobles.Bot) bool { return games(bot, p[0]) != games(bot, p[1]) })
		if changed != heeded {
			t.Errorf("%+v in place of %+v changes the games: %v", p[1], p[0], changed)
		}
	}
}

func TestALateProposalChangesNothingInAnExpertsPlay(t *testing.T) {
	games := func(target sim.Seat) sim.Tally {
		late := scripted("late", func(_ nobles.View, floor nobles.Floor) {
			if floor.Round() <= answerRound {
				floor.Say(nobles.Statement{Topic: nobles.AskUse}) // keeps the talk going
			} else {
				floor.Say(elope(target))
			}
		})
		return *play(t, newSetup(t, "bots=untrained bots.guardians=late", untrained, late), sim.Span{Seed: 1, To: 300})
	}
	if games(1) != games(2) {
		t.Error("the games depend on whom it is made to")
	}
}

// A line is a post in a script of day 1.
type line struct {
	round   int
	speaker sim.Seat
	nobles.Statement
}

// afterDayOne has the whole table talk to a script, and returns the first game's notes as it stands on night 1.
func afterDayOne(t *testing.T, wary bool, talk func(nobles.View, nobles.Floor)) (notes *cuedThread) {
	done := false
	s := spy{
		onVote: func(v nobles.View, _ sim.Seat) {
			if notes == nil {
				notes = &cuedThread{thread: *ledgerOf(v, wary)}
			}
		},
		onBarbecue: func(v nobles.View, _ sim.Seat) {
			if !done {
				notes.readCues(v.Public)
			}
			done = true
		},
	}
	s.watch(t, "", scripted("puppet", func(v nobles.View, floor nobles.Floor) {
		if !done {
			floor.Say(nobles.Statement{Topic: nobles.AskUse}) // keeps the talk going
			talk(v, floor)
		}
	}))
	return notes
}

func TestAnExpertHeedsOnlyWhatIsSaidPromptly(t *testing.T) {
	type heard struct{ proposing, engaged, volunteers sim.Seats }
	couple := heard{proposing: seats(0, 1), engaged: seats(0, 1)}
	for what, c := range map[string]struct {
		script         []line
		expert, casual heard
	}{
		"two first turns":      {[]line{{0, 0, elope(1)}, {0, 1, elope(0)}}, couple, couple},
		"a prompt answer":      {[]line{{0, 0, elope(1)}, {1, 1, elope(0)}}, couple, couple},
		"a late answer":        {[]line{{0, 0, elope(1)}, {2, 1, elope(0)}}, heard{proposing: seats(0)}, couple},
		"a late proposal":      {[]line{{1, 0, elope(1)}, {1, 1, elope(0)}}, heard{}, couple},
		"a second proposal":    {[]line{{0, 0, elope(2)}, {0, 0, elope(1)}, {1, 1, elope(0)}}, heard{proposing: seats(0)}, couple},
		"a volunteer too late": {[]line{{0, 0, voteMeOut}, {1, 1, voteMeOut}}, heard{volunteers: seats(0)}, heard{volunteers: seats(0, 1)}},
	} {
		for wary, want := range map[bool]heard{true: c.expert, false: c.casual} {
			today := afterDayOne(t, wary, func(v nobles.View, floor nobles.Floor) {
				for _, l := range c.script {
					if l.round == floor.Round() && l.speaker == v.Seat() {
						floor.Say(l.Statement)
					}
				}
			}).today
			if got := (heard{today.proposals.from, today.engaged, today.volunteers}); got != want {
				t.Errorf("%s, wary %v: heard %+b, want %+b", what, wary, got, want)
			}
		}
	}
}

func TestCouplesAreBelievedOnlyIfNoOneFactionCouldHaveMadeThemUp(t *testing.T) {
	for _, c := range []struct {
		speakers, round, believed int
	}{{10, 0, 10}, {8, 0, 8}, {6, 0, 0}, {10, 1, 0}} {
		notes := afterDayOne(t, true, func(v nobles.View, floor nobles.Floor) {
			if int(v.Seat()) < c.speakers && floor.Round() == c.round {
				floor.Say(nobles.Statement{Topic: nobles.MyPartners, Seats: seats(v.Seat() ^ 1)})
			}
		})
		if got := notes.cues[confirmedCouple].Len(); got != c.believed {
			t.Errorf("%d confirm each other in round %d, and %d are believed", c.speakers, c.round, got)
		}
	}
}
