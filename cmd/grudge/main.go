// Command grudge is bansha with two more bots. It is the example in docs/writing-a-bot.md: copy this folder into a
// module of your own to start from it.
package main

import (
	"github.com/bansha/bansha/cmd/cli"
	"github.com/bansha/bansha/strategies"
)

func main() {
	cli.Main(strategies.Catalog().With(grudgeBot, heraldBot()))
}
