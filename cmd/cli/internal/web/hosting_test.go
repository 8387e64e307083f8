//go:build browser

package web_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const cast = "灵梦 = 红白\n魔理沙\n⑨baka\n[路人]甲\n007\n咲夜\n蕾米\n早苗\n妖梦\n幽幽子\n紫\n<b>文</b>\n霖之助"

// startGame signs the first of the cast up for a built-in scenario, on a phone, in Chinese.
func startGame(t *testing.T, scenario string, players int, byHand bool) (tab, program) {
	t.Helper()
	program := start(t, "--lang zh"+few)
	p := open(t, program.address)
	p.do(chromedp.EmulateViewport(390, 800))
	p.click(fmt.Sprintf("[data-builtin=%q]", scenario))
	p.settled()
	p.click("[data-task=post]")
	p.click("#then-start")
	p.enter("#names", strings.Join(strings.Split(cast, "\n")[:players], "\n"))
	p.reads("#signed-up", fmt.Sprintf("已填 %d 人", players))
	if byHand {
		p.click(named("by-hand"))
		p.reads("#deal-now", "开始")
	}
	p.click("#deal-now")
	p.reads("#stage", "发牌")
	return p, program
}

// does presses a button, and waits for the game's answer.
func (p tab) does(button string) {
	p.Helper()
	p.until("!$('#desk').ariaBusy")
	eval[bool](p, "window.answered = false; new MutationObserver(() => window.answered = !$('#desk').ariaBusy).observe($('#desk'), {attributes: true}); true")
	p.sees(button)
	eval[bool](p, "$(%q).focus(); true", button)
	p.press(kb.Enter)
	p.until("window.answered")
}

// types enters lines, which must be taken.
func (p tab) types(lines ...string) {
	p.Helper()
	if refusal := p.tries(lines...); refusal != "" {
		p.Fatalf("%q is refused: %s", lines, refusal)
	}
}

// tries enters lines, and returns any refusal.
func (p tab) tries(lines ...string) string {
	p.Helper()
	p.enter("#typed", strings.Join(lines, "\n"))
	p.does("#enter")
	return eval[string](p, "$('#mistakes').innerText")
}

// selects chooses the answer that spells a line, from whichever menu has it.
func (p tab) selects(line string) {
	p.Helper()
	selector := fmt.Sprintf(".ask [value=%q]", line)
	p.unfold(selector)
	eval[bool](p, "const e = $(%q); e.matches('input') ? e.click() : e.closest('select').value = e.value; true", selector)
}

// rules enters something that nobody asks for.
func (p tab) rules(player, word, name string) {
	p.Helper()
	p.unfold("#ruled")
	eval[bool](p, "$('#ruled').value = %q; $('#verb').value = %q; $('#verb').dispatchEvent(new Event('input', {bubbles: true}))", player, word)
	if name != "" {
		p.enter("#name", name)
	}
	p.does("#rule")
	p.reads("#done", word)
}

// allVote has everyone who is awaited vote for one player, if they can.
func (p tab) allVote(target string) {
	p.Helper()
	eval[int](p, "$$('#open-rows .awaited select').map(s => s.value = ([...s.options].find(o => o.text.endsWith('→ ' + %q)) ?? s.options[1]).value).length", target)
	p.does("#enter")
}

// sends waits for a private message.
func (p tab) sends(to string, words ...string) {
	p.Helper()
	eval[int](p, "$$('#news details').map(d => d.open = true).length")
	letter := eval[string](p, "$$('#news .letter').filter(l => l.firstChild.textContent === '发给 ' + %q).map(l => l.innerText).join()", to)
	wantIn(p.T, letter, words...)
}

// keepsSecrets checks that a shared screen shows none of the words, and that the page fits a phone and is labelled, in Chinese.
func (p tab) keepsSecrets(secrets ...string) {
	p.Helper()
	if bare := eval[[]string](p, "$$('input, select, textarea, button').filter(e => !e.labels?.length && !e.ariaLabel && !e.textContent.trim()).map(e => e.outerHTML)"); len(bare) > 0 {
		p.Errorf("no label on %q", bare)
	}
	if over := eval[int](p, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); over > 0 {
		p.Errorf("the page is %d px too wide", over)
	}
	english := regexp.MustCompile(`[A-Za-z][A-Za-z_]{2,}`).FindAllString(p.text("body"), -1)
	if english = slices.DeleteFunc(english, func(w string) bool { return slices.Contains([]string{"bansha", "English", "NTR", "baka", "list"}, w) }); len(english) > 0 {
		p.Errorf("the page says %q", english)
	}
	p.click("#hide")
	for _, secret := range secrets {
		if text := p.text("body"); strings.Contains(text, secret) {
			p.Errorf("%q is in sight:\n%s", secret, text)
		}
	}
}

func TestAGameOfSingleNoblesIsHosted(t *testing.T) {
	t.Parallel()
	p, _ := startGame(t, "nobles", 11, true)
	p.types("灵梦 变节者", "魔理沙 变节者", "⑨baka 变节者", "[路人]甲 变节者", "007 变节者", "紫 单身贵族")
	p.sends("紫", "紫的身份是单身贵族", "烧烤")
	p.types("红白 真爱 魔理沙", "魔理沙 真爱 灵梦", "⑨baka 真爱 早苗", "[路人]甲 真爱 妖梦", "007 真爱 幽幽子")
	p.types("灵梦 连 咲夜", "蕾米 连 魔理沙", "⑨baka 连 [路人]甲", "007 连 幽幽子", "早苗 连 妖梦")
	p.reads("#stage", "第1日")
	p.sends("灵梦", "现在的情侣是 咲夜")

	wantIn(t, p.tries("灵梦 投 紫", "魔理 投 紫"), "第 2 行", "是不是魔理沙")
	p.types("灵梦投007", "魔理沙：紫", "灵梦 改票 紫")
	p.reads("#asks-title", "还差 9 人")
	p.allVote("妖梦")
	p.reads("#posts", "妖梦得 9 票")
	p.does("#undo") // the wrong player
	p.reads("#changes", "作废")
	eval[bool](p, "$('#typed').value = ''; true")
	p.allVote("紫")
	p.reads("#stage", "第1夜")
	p.keepsSecrets("私奔", "变节者", "烧烤")

	wantIn(t, p.tries("灵梦 私奔 咲夜"), "不能指定咲夜", "规则：私奔：指定一名不是你情侣的其他玩家")
	p.types("灵梦 私奔 魔理沙", "魔理沙对灵梦使用私奔", "紫 烧烤 蕾米")
	p.selects("⑨baka 分手")
	p.does("#deadline")
	p.reads("#posts", "公示夜晚出局名单：蕾米")
	p.sends("灵梦", "现在的情侣是 魔理沙")
	p.sends("[路人]甲", "不会再爱标记", "现在是单身")

	p.rules("⑨baka", "替换为", "大酱")
	p.reads("#posts", "大酱接替⑨baka")
	p.sends("大酱", "你接手了这个座位", "选择早苗作为真爱")
	p.rules("咲夜", "红牌", "")
	p.unfold("#warned p")
	p.reads("#warned", "将在下一次投票之后生效")
	p.unfold("#roles table")
	p.reads("#roles", "情侣：魔理沙、真爱：魔理沙")
	p.allVote("紫")
	p.types("大酱 NTR 早苗", "[路人]甲 ntr 妖梦", "紫 烧烤 咲夜")
	p.does("#deadline")
	p.sends("早苗", "大酱对你使用了 NTR", "同意（大酱）；拒绝")
	p.selects("早苗 同意 大酱")
	p.selects("妖梦 同意 [路人]甲")
	p.does("#enter")
	p.reads("#stage", "变节者阵营获胜")

	p.click("#review > summary")
	p.reads("#story", "灵梦（变节者）与魔理沙（变节者）私奔成功")
	wantIn(t, read(t, p.download("#charted [download]", "review.html")), "各阵营的胜率走势", "转折点", "<svg")
}

func TestAGameOfStarMafiaIsHosted(t *testing.T) {
	t.Parallel()
	p, _ := startGame(t, "star", 13, true)
	p.types("灵梦 杀手", "魔理沙 杀手", "咲夜 警察", "蕾米 医生", "★ 早苗")
	p.reads("#stage", "第0日")
	p.sends("灵梦", "杀手是 灵梦、魔理沙", "刀杀")
	p.sends("早苗", "早苗成为★")
	p.allVote("007")
	p.sends("早苗", "投票结果是007", "奇迹")
	p.keepsSecrets("奇迹", "★现在")
	p.types("早苗 不用")
	p.reads("#posts", "出局：007")
	p.does("#undo")
	p.types("早苗 奇迹")
	p.reads("#posts", "007免于被票出")

	p.sends("早苗", "必须响应")
	p.types("早苗 凭依 灵梦", "早苗 定身 灵梦", "早苗 传给 妖梦")
	p.sends("灵梦", "职业卡已翻面")
	wantIn(t, p.tries("灵梦 刀 咲夜"), "没有轮到灵梦")
	p.types("魔理沙 刀 咲夜", "咲夜 验 魔理沙", "蕾米 保 咲夜")
	p.sends("咲夜", "魔理沙属于杀手方")
	p.rules("紫", "替换为", "蓝")
	p.rules("007", "故事战败", "")
	p.types("咲夜 跳警察", "咲夜 查杀 魔理沙")

	p.click("#odds > summary")
	p.reads("#odds", "平民方")
	p.pick("without", "2")
	p.reads("#odds", "罚下魔理沙后")
	p.rules("魔理沙", "罚下", "")
	p.reads("#posts", "魔理沙被导演罚下")
	p.allVote("灵梦")
	p.does("#deadline")
	p.reads("#stage", "平民方获胜")
}

func TestAGameOfWerewolfIsHosted(t *testing.T) {
	t.Parallel()
	p, _ := startGame(t, "werewolf", 12, true)
	p.types("灵梦 狼人", "魔理沙 狼人", "⑨baka 狼人", "[路人]甲 狼人", "007 预言家", "咲夜 女巫", "蕾米 猎人", "早苗 白痴")
	p.reads("#stage", "第1夜")
	p.sends("灵梦", "魔理沙、⑨baka、［路人］甲")
	wantIn(t, p.tries("咲夜 救 妖梦"), "咲夜")
	p.types("魔理沙 刀 妖梦", "007 验 灵梦")
	p.does("#undo")
	p.selects("魔理沙 出刀 蕾米")
	p.selects("007 查验 灵梦")
	p.does("#deadline") // which the witch has not yet had
	p.sends("咲夜", "今夜的刀口：蕾米")
	p.selects("咲夜 不行动")
	p.does("#enter")
	p.sends("007", "属于狼人")

	p.types("007 上警", "灵梦 上警")
	p.does("#deadline")
	p.allVote("007")
	p.reads("#posts", "007当选警长")
	p.sends("蕾米", "可以发动出局技能")
	p.types("蕾米 开枪 灵梦")
	p.rules("<b>文</b>", "替换为", "椛")
	p.types("紫 投 魔理沙")
	p.types("魔理沙 自爆")
	p.reads("#stage", "第2夜")
	p.types("⑨baka 刀 007", "007 验 ⑨baka")
	p.types("咲夜 毒 ⑨baka")
	p.types("007 警徽 早苗")
	p.keepsSecrets("自爆")
	p.allVote("[路人]甲")
	p.reads("#stage", "好人")
}

func TestAGameOutlivesItsTabsAndItsProgram(t *testing.T) {
	t.Parallel()
	p, program := startGame(t, "nobles", 11, false)
	p.does("#deadline")
	p.reads("#stage", "第1日")
	other := open(t, eval[string](p, "location.href"))
	other.reads("#asks-title", "还差 11 人")
	p.types("灵梦 投 紫")
	wantIn(t, other.tries("魔理沙 投 紫"), "别的标签页")
	other.does("#enter") // what was typed is still there
	other.reads("#asks-title", "还差 9 人")
	other.allVote("紫")

	other.unfold("#record")
	eval[bool](other, "$('#record').value = $('#record').value.replace('灵梦 投票 紫', '灵梦 投票 007'); true")
	other.does("#correct")
	other.reads("#would-change", "原为：紫得 11 票")
	other.does("#correct-anyway")
	other.reads("#done", "已改正")

	id := eval[string](p, "document.body.dataset.game")
	saved := other.download("#save", "game-"+id+".yaml")
	wantIn(t, bansha(t, "host --lang zh "+saved), "紫得 10 票")
	p.do(chromedp.Navigate(program.address))
	p.click("#change-game")
	p.reads("#games", "单身贵族：灵梦等人")

	elsewhere := open(t, start(t, few).address)
	elsewhere.upload("ours.yaml", []byte(read(t, saved)))
	elsewhere.reads("#posts", "紫 gets 10 votes")
}
