package chart

import (
	_ "embed"
	"strings"
	"sync"

	"golang.org/x/image/font/opentype"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/bansha/bansha/reports/internal/safetext"
)

//go:embed font/wqy-microhei.ttf
var fontFile []byte

const typeface = "WenQuanYi Micro Hei"

const (
	titleSize vg.Length = 14
	labelSize vg.Length = 10.5
)

// lettering parses the font when the first chart is drawn, so that other commands do not pay for it.
var lettering = sync.OnceValue(func() text.Handler {
	face, err := opentype.Parse(fontFile)
	if err != nil {
		panic(err) // the file is part of the program
	}
	return text.Plain{Fonts: font.NewCache(font.Collection{{Font: font.Font{Typeface: typeface}, Face: face}})}
})

func restyle(s *text.Style, size vg.Length) {
	s.Handler, s.Font, s.Color = lettering(), font.Font{Typeface: typeface, Size: size}, ink
}

// textStyle returns the style of text that starts at a point and is centred on its height.
func textStyle(size vg.Length) text.Style {
	s := text.Style{YAlign: text.YCenter}
	restyle(&s, size)
	return s
}

// wrap breaks s into at most so many lines, none wider than room.
func wrap(s string, size, room vg.Length, most int) []string {
	lines := safetext.Wrap(s, func(line string) bool { return textStyle(size).Width(line) <= room })
	if len(lines) > most {
		lines = append(lines[:most-1], lines[most-1]+"…")
	}
	for i, line := range lines {
		lines[i] = fit(line, size, room)
	}
	return lines
}

// axisLabel returns the label of a level axis. If it must wrap, it does so before its remark in brackets.
func axisLabel(s string, room vg.Length) string {
	if remark := strings.IndexAny(s, "(（"); remark > 0 && textStyle(labelSize).Width(s) > room {
		return strings.TrimSpace(s[:remark]) + "\n" + s[remark:]
	}
	return s
}

// fit cuts s short, if it must, so that it is no wider than room.
func fit(s string, size, room vg.Length) string {
	style := textStyle(size)
	for runes := []rune(s); len(runes) > 0 && style.Width(s) > room; {
		runes = runes[:len(runes)-1]
		s = string(runes) + "…"
	}
	return s
}
