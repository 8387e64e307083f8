package scenarios

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/bansha/bansha/scenarios/internal/yamltree"
	"github.com/bansha/bansha/sim"
)

var settingSections = []sim.Term{
	sim.NewTerm("roles", "How many players are dealt each role.", "每种身份的人数。"),
	sim.NewTerm("rules", "A ruling settles what the game's post leaves open. A house rule changes the game.",
		"裁定：对原帖未写明之处的解释。房规：对原帖规则的改动。"),
	sim.NewTerm("table", "How well people read each other, and how often real life gets in the way.", "抿人的准度，以及场外因素出现的概率。"),
	sim.NewTerm("plans", "What a faction has agreed to do. The other factions know of it too.", "某个阵营事先约定的套路。其他阵营也都知道。"),
}

func settingsUnder(game *sim.Game, section string) (settings []sim.Setting) {
	for _, setting := range game.Settings {
		if setting.Kind.Section() == section {
			settings = append(settings, setting)
		}
	}
	return settings
}

// YAML returns the whole scenario, with every setting and dial, and comments that say what each can be.
// What the crowd supplies is a comment too, so that it goes on following the crowd. [Parse] reads it back to the same setup.
func YAML(setup sim.Setup, lang sim.Lang) []byte {
	return (&page{setup: setup, lang: lang}).write()
}

// Bare is [YAML] without the comments or the bands.
func Bare(setup sim.Setup) []byte { return (&page{setup: setup, bare: true}).write() }

func (p *page) write() []byte {
	setup := p.setup
	p.line(0, "name: "+yamlString(setup.Name()))
	p.remarked(0, "game: "+setup.Game().Key, setup.Game().Name)
	p.crowd()
	for _, section := range settingSections {
		if settingsUnder(setup.Game(), section.Key) == nil {
			continue
		}
		p.section(section.Key, section.Name)
		for i, setting := range settingsUnder(setup.Game(), section.Key) {
			if i > 0 && setting.Kind != sim.RoleCount {
				p.line(0, "")
			}
			p.setting(setting)
		}
		if section.Key == sim.RoleCount.Section() {
			p.definition()
		}
	}
	if p.bare && setup.OwnBots() == 0 {
		return p.out.Bytes()
	}
	p.section("bots", sim.T("Who plays each faction. `bansha list` describes the bots.", "各阵营由哪个机器人扮演。`bansha list` 有机器人的介绍。"))
	if setup.OwnBots().Len() < len(setup.Game().Factions) {
		p.comment(1, sim.T("A faction that is written as a comment has the crowd's bots. To choose its own, take the `# ` off its lines.",
			"写成注释的阵营沿用玩家群体的机器人。要自己指定，请删去这些行开头的 `# `。"))
	}
	for faction := range sim.Faction(len(setup.Game().Factions)) {
		p.commentedOut(!setup.OwnBots().Has(faction), func() { p.team(faction) })
	}
	if !p.bare {
		p.bands()
	}
	return p.out.Bytes()
}

// yamlString quotes text unless it is plainly safe. Go's escapes are all YAML's too.
func yamlString(s string) string {
	if yamltree.IsPlain(s) {
		return s
	}
	return strconv.QuoteToGraphic(s)
}

// A page is a scenario being written.
type page struct {
	setup   sim.Setup
	lang    sim.Lang
	out     bytes.Buffer
	dormant bool // lines are being written as comments
	bare    bool // comments and blank lines are left out
}

func (p *page) line(depth int, text string) {
	line := strings.Repeat("  ", depth) + text
	if p.dormant {
		line = "  # " + strings.TrimPrefix(line, "  ")
	}
	if words := strings.TrimSpace(line); !p.bare || words != "" && words[0] != '#' {
		p.out.WriteString(line + "\n")
	}
}

// commentedOut writes some lines of a section, as comments if they are to be dormant.
func (p *page) commentedOut(dormant bool, write func()) {
	p.dormant = dormant
	write()
	p.dormant = false
}

func (p *page) crowd() {
	if p.setup.Crowds() == nil {
		return
	}
	p.line(0, "")
	p.comment(0, sim.T("Who plays. This sets `bots` and `table.reads`, unless they are given below.", "由哪类玩家来玩。下面没有另写 `bots` 和 `table.reads` 时，由它决定。"))
	for _, crowd := range p.setup.Crowds() {
		p.comment(0, sim.T("  %s: %s", "  %s：%s").With(sim.T(crowd.Key, crowd.Key+" / "+crowd.In(sim.Chinese)), crowd.Help))
	}
	p.line(0, sim.CrowdPath+": "+p.setup.Crowd().Key)
}

// remark returns the text as a comment of one line, whatever a host or a bot's author put in it.
func (p *page) remark(text sim.Text) string {
	return "# " + strings.Map(func(r rune) rune {
		if !strconv.IsGraphic(r) {
			return ' '
		}
		return r
	}, text.In(p.lang))
}

func (p *page) comment(depth int, text sim.Text) { p.line(depth, p.remark(text)) }

// remarked writes a line and, if it says anything more, a comment after it.
func (p *page) remarked(depth int, line string, text sim.Text) {
	if !p.bare && !strings.HasPrefix(line, text.In(p.lang)+":") {
		line += "  " + p.remark(text)
	}
	p.line(depth, line)
}

func (p *page) section(key string, help sim.Text) {
	p.line(0, "")
	p.comment(0, help)
	p.line(0, key+":")
}

var kindLabels = map[sim.SettingKind]sim.Text{
	sim.Ruling:    sim.T("Ruling. ", "【裁定】"),
	sim.HouseRule: sim.T("House rule. ", "【房规】"),
}

func (p *page) setting(setting sim.Setting) {
	line := yamlString(setting.Key) + ": " + yamlValue(setting.Domain, p.setup.Value(setting))
	if setting.Kind == sim.RoleCount {
		p.remarked(1, line, setting.Help)
		return
	}
	p.comment(1, sim.T("%s%s:", "%s%s：").With(kindLabels[setting.Kind], setting.Help))
	isReads := setting.Path() == sim.ReadsSetting.Path()
	if options, ok := setting.Domain.(sim.Choice); ok {
		for i, option := range options {
			label := sim.Verbatim(option.Key)
			if name := setting.Label(sim.Value(i)).In(p.lang); name != option.Key {
				label = sim.Verbatim(option.Key + " / " + name)
			}
			if sim.Value(i) == setting.Default {
				label = sim.T("%s (default)", "%s（默认）").With(label)
			}
			p.comment(1, sim.T("  %s: %s", "  %s：%s").With(label, option))
		}
	} else if !isReads {
		p.comment(1, allowed(setting.Domain, setting.Default))
	} else {
		p.comment(1, sim.T("  %s; the crowd's, unless the line below is written without its `# `", "  %s；下面一行带 `# ` 时，沿用玩家群体的值").With(setting.Domain.Describe()))
	}
	p.commentedOut(isReads && !p.setup.OwnReads(), func() { p.remarked(1, line, setting.Term().Name) })
}

func allowed(domain sim.Domain, usual sim.Value) sim.Text {
	return sim.T("  %s; %s by default", "  %s；默认为 %s").With(domain.Describe(), yamlValue(domain, usual))
}

func yamlValue(domain sim.Domain, value sim.Value) string {
	if subset, ok := domain.(sim.Subset); ok {
		var keys []string
		for _, key := range subset.Keys(value) {
			keys = append(keys, yamlString(key))
		}
		return "[" + strings.Join(keys, ", ") + "]"
	}
	return domain.Format(value)
}

func (p *page) team(faction sim.Faction) {
	term, team := p.setup.Game().Factions[faction], p.setup.Team(faction)
	p.remarked(1, term.Key+":", term.Name)
	if !isMix(team) {
		p.line(2, "bot: "+yamlString(team.Mix[0].Bot.Profile().Name))
		p.dials(2, team.Mix[0], faction)
		return
	}
	p.remarked(2, "draw: "+team.Draw.String(),
		sim.T("player: a draw for each player; game: one for the whole faction", "player：每名玩家各抽一次；game：整个阵营只抽一次"))
	p.line(2, "mix:")
	for _, member := range team.Mix {
		p.line(3, "- bot: "+yamlString(member.Bot.Profile().Name))
		p.line(4, "share: "+sim.Chance{}.Format(sim.Value(member.Share)))
		p.dials(4, member, faction)
	}
}

func (p *page) dials(depth int, member sim.Member, faction sim.Faction) {
	for i, dial := range member.Bot.Profile().DialsFor(faction) {
		if i == 0 {
			p.line(depth, "dials:")
		}
		p.comment(depth+1, sim.T("%s:", "%s：").With(dial.Help))
		p.comment(depth+1, allowed(dial.Range, sim.Value(dial.Default)))
		p.line(depth+1, yamlString(dial.Key)+": "+dial.Range.Format(sim.Value(member.Dials.Of(dial))))
	}
}

func (p *page) bands() {
	p.section("bands", sim.T("The range in which a win rate, an ending's share or `mean_days` is expected to stay.",
		"胜率、某种结局的占比或平均天数 `mean_days` 应保持的范围。"))
	bands := p.setup.Bands()
	if len(bands) == 0 {
		example := sim.Band{Measure: p.setup.Game().Factions[0], Low: 0.45, High: 0.55}
		p.comment(1, sim.Verbatim(example.Measure.Key+": "+example.String()))
	}
	for _, band := range bands {
		p.remarked(1, band.Measure.Key+": "+band.String(), band.Measure.Name)
	}
}
