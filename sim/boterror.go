package sim

import (
	"cmp"
	"fmt"
	"path"
	"reflect"
	"runtime"
	"strings"
)

// A BotError says that a bot made an illegal choice or panicked, and which game shows it.
type BotError struct {
	Bot   string
	Seat  Seat
	Game  GameID
	Cause Text
	Job   int // its place among those given to [Runner.Run]
}

// In tells the error in one language.
func (e *BotError) In(lang Lang) string {
	return T("bot `%s`, playing %s in game %d of seed %d, %s", "机器人 `%[1]s` 在种子 %[4]d 的第 %[3]d 局扮演 %[2]s时，%[5]s").
		With(e.Bot, e.Seat, e.Game.Number, e.Game.Seed, e.Cause).In(lang)
}

func (e *BotError) Error() string { return e.In(English) }

// blame, when deferred, turns a panic in the engine's game into an error, which is a BotError if a bot is at fault.
func blame(engine Engine, id *GameID, err *error) {
	recovered := recover()
	if recovered == nil {
		return
	}
	cause, isFoul := recovered.(Text)
	site, ownCode := panicSite()
	if !isFoul {
		cause = T("panicked at %s: %v", "在 %s 崩溃：%v").With(site, recovered)
	}
	if seat, bot := engine.Asked(); bot != "" && (isFoul || !ownCode) {
		*err = &BotError{Bot: bot, Seat: seat, Game: *id, Cause: cause}
	} else {
		*err = engineFault(*id, cause)
	}
}

func engineFault(id GameID, cause Text) error {
	return T("in game %d of seed %d, the game's own code, and no bot, %s", "在种子 %[2]d 的第 %[1]d 局，游戏本身的代码（而非机器人）%[3]s").
		With(id.Number, id.Seed, cause)
}

// panicSite returns the file and line at which the panic now being recovered began. It also reports whether all that
// ran between the runner and there was this package's code or a built-in game's. Noting each return from a bot would
// tell the same, and slow every game.
func panicSite() (site string, ownCode bool) {
	var callers [64]uintptr
	const ownFrames = 3 // runtime.Callers, panicSite, blame
	frames := runtime.CallersFrames(callers[:runtime.Callers(ownFrames, callers[:])])
	here := reflect.TypeFor[Game]().PkgPath()
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.HasPrefix(frame.Function, "runtime.") {
			continue
		}
		site = cmp.Or(site, fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line))
		switch name, own := strings.CutPrefix(frame.Function, here); {
		case name == ".play" || name == ".Replay" || name == ".Runner.Find":
			return site, true
		case !own || strings.HasSuffix(frame.File, "_test.go"):
			return site, false
		}
	}
	return site, false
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
