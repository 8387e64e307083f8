package sim

import "context"

// A Story is one game, told as its host would tell it.
type Story struct {
	Lines   []Line
	Outcome Outcome
	// SentOnly, if set beforehand, lets an engine spare the work of any line that is not sent to the viewer.
	SentOnly bool
}

// A Line is one sentence of a story.
type Line struct {
	Style LineStyle
	Text  Text
	Card  string // the key of the rulebook's card that is to be sent with it, if any
	Sent  bool   // it is a secret that the host must send the viewer, and not their own deed or a teammate's news
}

// A LineStyle says how a line came to be known.
type LineStyle uint8

// The styles of line.
const (
	Heading      LineStyle = iota // opens the deal, a phase or the result
	Announcement                  // what the whole table sees
	Speech                        // a post on the public board
	Secret                        // what only some players, or only the host, know
)

// Replay tells the very game that a run counts under that id, as the viewer knew it. For [NoSeat] it tells
// everything. If a bot fails, it returns the story so far with the [BotError].
func Replay(setup Setup, id GameID, viewer Seat) (story Story, err error) {
	if err := setup.Validate(); err != nil {
		return story, err
	}
	if n := setup.Players(); viewer != NoSeat && int(viewer) >= n {
		return story, T("there is no seat %d at a table of %d", "%[2]d 人的牌桌上没有 %[1]d 号座位").With(int(viewer)+1, n)
	}
	engine, err := newEngine(Runner{}.WarmUp(context.Background(), setup))
	if err != nil {
		return story, err
	}
	defer blame(engine, &id, &err)
	story.Outcome = engine.Narrate(id, viewer, &story)
	if !setup.game.declares(story.Outcome) {
		return Story{Lines: story.Lines}, undeclared(id, story.Outcome)
	}
	return story, nil
}

// Find returns the first game of the span that is of some kind, if any is. Given a tally, count says how many of
// its games are.
func (r Runner) Find(ctx context.Context, setup Setup, games Span, count func(*Tally) int64) (id GameID, found bool, err error) {
	untilSeen := func(t *Tally) int64 {
		if count(t) > 0 {
			return 0
		}
		return MaxGames
	}
	setup = r.WarmUp(ctx, setup)
	results, err := r.Run(ctx, Job{Setup: setup, Games: games, Need: untilSeen})
	if err != nil || count(&results[0].Tally) == 0 {
		return id, false, err
	}
	engine, err := newEngine(setup)
	if err != nil {
		return id, false, err
	}
	defer blame(engine, &id, &err)
	var tally Tally
	lastChunk := results[0].Played[0]
	lastChunk.From = max(games.From, lastChunk.To-chunkGames)
	for id = (GameID{games.Seed, lastChunk.From}); id.Number < lastChunk.To && ctx.Err() == nil; id.Number++ {
		if tally.count(engine.Play(id)); count(&tally) > 0 {
			return id, true, nil
		}
	}
	return id, false, ctx.Err()
}
