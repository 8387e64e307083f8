package main

// A count is a figure from people's games, and how to get ours.
type count struct {
	what   string
	setup  string // built in, or a file in setups/
	crowd  string
	rate   float64
	of     int64
	fitted bool  // the crowd's reads come from it
	habit  habit // nil for the town's wins
	source string
}

const (
	scumWiki  = "[MafiaScum wiki](https://wiki.mafiascum.net/index.php?title=Matrix6&oldid=133702)"
	turboBot  = "[TurboBot](https://github.com/benneh5-time/TurboBot)"
	dashboard = "[mafia-dashboard](https://github.com/ronald13/mafia-dashboard)"
	huashan   = "[huashan-query](https://github.com/will1989826/huashan-query)"
)

var wins = []count{
	{what: "Matrix6, in a forum's games for new players", setup: "matrix6", crowd: "newcomers", rate: 0.450, of: 449, fitted: true, source: scumWiki},
	{what: "Its deal 1: jailkeeper", setup: "matrix6", crowd: "newcomers", rate: 0.560, of: 50, habit: townWinsDeal(1), source: scumWiki},
	{what: "Its deal 2: cop, doctor, roleblocker", setup: "matrix6", crowd: "newcomers", rate: 0.568, of: 44, habit: townWinsDeal(2), source: scumWiki},
	{what: "Its deal 3: tracker, bulletproof", setup: "matrix6", crowd: "newcomers", rate: 0.413, of: 46, habit: townWinsDeal(3), source: scumWiki},
	{what: "Its deal 4: jailkeeper, bulletproof, roleblocker", setup: "matrix6", crowd: "newcomers", rate: 0.405, of: 37, habit: townWinsDeal(4), source: scumWiki},
	{what: "Its deal 5: cop", setup: "matrix6", crowd: "newcomers", rate: 0.511, of: 45, habit: townWinsDeal(5), source: scumWiki},
	{what: "Its deal 6: doctor, tracker", setup: "matrix6", crowd: "newcomers", rate: 0.452, of: 42, habit: townWinsDeal(6), source: scumWiki},
	{what: "Plain Mafia for 5 to 12, in live chat", setup: "plain-7.yaml", crowd: "newcomers", rate: 0.306, of: 62,
		source: "[mafia-dataset](https://github.com/omonida/mafia-dataset), [LLMafia](https://github.com/niveck/LLMafia)"},
	{what: "Jack of all trades for 10, on Mafia Universe", setup: "joat10", crowd: "regulars", rate: 0.570, of: 970, fitted: true, source: turboBot},
	{what: "Innocent child for 4", setup: "innocent-child.yaml", crowd: "regulars", rate: 0.49, of: 65, source: turboBot},
	{what: "Vengeful", setup: "vengeful.yaml", crowd: "regulars", rate: 0.385, of: 65, source: "MafiaScum wiki, Vengeful Mafia"},
	{what: "Sports Mafia, tournaments on gomafia.pro", setup: "sports", crowd: "veterans", rate: 0.415, of: 27_170, fitted: true,
		source: "[players-analytics-gomafia](https://github.com/k05m0navt/players-analytics-gomafia)"},
	{what: "Sports Mafia, other tournaments", setup: "sports", crowd: "veterans", rate: 0.384, of: 560, source: dashboard},
	{what: "狼人杀 for 12, the 华山论剑 league", setup: "werewolf", crowd: "veterans", rate: 0.328, of: 13_782, source: huashan},
	{what: "狼人杀 for 12, the 京城大师赛 league", setup: "werewolf", crowd: "veterans", rate: 0.63, of: 366,
		source: "[langrensha-site](https://github.com/fengmaker/langrensha-site)"},
}

var habits = []count{
	{what: "Jack of all trades: a vote puts out a goon", setup: "joat10", crowd: "regulars", rate: 1147.0 / 3201, of: 3201, habit: voteHits, source: turboBot},
	{what: "The jack's shot hits a goon", setup: "joat10", crowd: "regulars", rate: 51.0 / 147, of: 147, habit: shotHits, source: turboBot},
	{what: "The town wins it with no townie voted out", setup: "joat10", crowd: "regulars", rate: 0.100, of: 970, habit: townSweeps, source: turboBot},
	{what: "The mafia win it with no loss", setup: "joat10", crowd: "regulars", rate: 0.156, of: 970, habit: mafiaSweeps, source: turboBot},
	{what: "The first vote hits mafia, where chance gives 23%", setup: "plain-17.yaml", crowd: "regulars", rate: 33.0 / 130, of: 130, habit: firstVoteHits,
		source: "[mafia-allstars](https://github.com/dhon/mafia-allstars)"},
	{what: "Sports Mafia: the first kill is the sheriff", setup: "sports", crowd: "veterans", rate: 73.0 / 507, of: 507, habit: firstKillIsTheCop, source: dashboard},
	{what: "狼人杀: of two who claim seer, the village's votes for sheriff go to the true one", setup: "werewolf", crowd: "veterans", rate: 0.536, habit: backsTheTrueSeer, source: huashan},
	{what: "The witch saves on night 1", setup: "werewolf", crowd: "veterans", rate: 38.0 / 44, of: 44, habit: savesOnNightOne,
		source: "[werewolf_data](https://github.com/Ji-Hua/werewolf_data)"},
}
