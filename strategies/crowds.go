package strategies

import (
	_ "embed"
	"encoding/json"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// crowdsFile is written by ./calibrate, from counted games.
//
//go:embed crowds.json
var crowdsFile []byte

func crowds() []sim.Crowd {
	all := []sim.Crowd{
		{Term: sim.NewTerm("newcomers", "newcomers", "新手"), Mix: "expert:60%+random:40%",
			Help: sim.T("A table with many first-timers, who keep quiet and play at random.", "桌上有不少第一次玩的人，他们不发言、随手乱选。")},
		{Term: sim.NewTerm("regulars", "regulars", "常客"),
			Help: sim.T("A forum's usual players, who know the tactics.", "论坛上常来玩的人，熟悉各种打法。")},
		{Term: sim.NewTerm("veterans", "veterans", "老手"),
			Help: sim.T("Tournament players, who know the tactics and give little away.", "打比赛的人，熟悉打法，也很会藏。")},
	}
	var fitted struct {
		Reads map[string]float64
		Doubt float64
	}
	if err := json.Unmarshal(crowdsFile, &fitted); err != nil {
		panic(err)
	}
	for i := range all {
		all[i].Reads, all[i].FittedTo, all[i].Doubt = fitted.Reads[all[i].Key], mafia.Game().Key, fitted.Doubt
	}
	return all
}
