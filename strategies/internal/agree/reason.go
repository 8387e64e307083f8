package agree

import "github.com/bansha/bansha/sim"

// Reason says in a replay why a table votes as one for a suspect with those odds, given who are the likeliest.
func Reason(suspect sim.Seat, odds float32, likeliest sim.Seats) sim.Text {
	percent := int(float32(100*odds) + 0.5)
	switch {
	case !likeliest.Has(suspect):
		return sim.T("%s is more suspect, but we lose less if we are wrong about %s (%d%%), so we vote there.",
			"%s嫌疑更大，但票错%s的损失更小（嫌疑 %d%%），大家归票给他。").With(likeliest.First(), suspect, percent)
	case likeliest.Several():
		return sim.T("%d players are equally suspect (%d%%). A split vote could be steered, so we all go by today's dice: %s.",
			"有 %d 人嫌疑相同（%d%%）。分票会被人带节奏，大家按今天的公开骰子归票：%s。").With(likeliest.Len(), percent, suspect)
	}
	return sim.T("By all that is public, %s is the most suspect (%d%%). A split vote could be steered, so we vote as one.",
		"按公开信息，%s嫌疑最大（%d%%）。分票会被人带节奏，大家归票。").With(suspect, percent)
}
