package sim

import (
	"fmt"
	"path"
	"runtime"
	"strings"
)

// A BotError says that a bot made an illegal choice or panicked, and which game shows it.
type BotError struct {
	Bot   string
	Seat  Seat
	Game  GameID
	Cause Text
}

// In tells the error in one language.
func (e *BotError) In(lang Lang) string {
	return T("bot `%s`, playing %s in game %d of seed %d, %s", "机器人 `%[1]s` 在种子 %[4]d 的第 %[3]d 局扮演 %[2]s时，%[5]s").
		With(e.Bot, e.Seat, e.Game.Number, e.Game.Seed, e.Cause).In(lang)
}

func (e *BotError) Error() string { return e.In(English) }

// blameBot, when deferred, turns a panic in the engine's game into a BotError.
func blameBot(engine Engine, id *GameID, err *error) {
	recovered := recover()
	if recovered == nil {
		return
	}
	cause, isFoul := recovered.(Text)
	if !isFoul {
		cause = T("panicked at %s: %v", "在 %s 崩溃：%v").With(panicSite(), recovered)
	}
	seat, bot := engine.Asked()
	*err = &BotError{bot, seat, *id, cause}
}

// panicSite returns the file and line at which the panic now being recovered began.
func panicSite() string {
	var callers [16]uintptr
	const ownFrames = 3 // runtime.Callers, panicSite, blameBot
	frames := runtime.CallersFrames(callers[:runtime.Callers(ownFrames, callers[:])])
	for {
		frame, more := frames.Next()
		if !more || !strings.HasPrefix(frame.Function, "runtime.") {
			return fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line)
		}
	}
}

// newEngine builds an engine, and survives a bot that cannot be built.
func newEngine(setup Setup) (engine Engine, err error) {
	defer func() {
		switch recovered := recover().(type) {
		case nil:
		case Text:
			err = recovered
		default:
			panic(recovered) // a fault of the game's, not of a bot's
		}
	}()
	return setup.game.NewEngine(setup), nil
}
