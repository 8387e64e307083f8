// Bansha measures the balance of forum Mafia games by playing them with bots. Run "bansha --help" for its commands.
package main

import (
	"github.com/bansha/bansha/cmd/cli"
	"github.com/bansha/bansha/strategies"
)

func main() { cli.Main(strategies.Catalog()) }
