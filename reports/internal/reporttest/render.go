package reporttest

import (
	"bytes"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/sim"
)

var garbled = regexp.MustCompile(`(%!|NaN).*`)

// Written returns the report in a format, which must have no garbled figure.
func Written(t *testing.T, r reports.Report, format reports.Format, lang sim.Lang) string {
	t.Helper()
	out, err := r.Render(format, lang)
	if err != nil {
		t.Fatal(err)
	}
	if slip := garbled.Find(out); slip != nil && format != reports.PNG {
		t.Errorf("%s has %q", format, slip)
	}
	return string(out)
}

// Unwrapped returns a report as one line of English.
func Unwrapped(t *testing.T, r reports.Report, format reports.Format) string {
	t.Helper()
	Written(t, r, format, sim.Chinese)
	return strings.Join(strings.Fields(Written(t, r, format, sim.English)), " ")
}

// WantClearEdges fails if anything is drawn at the edges of a picture, where it would be cut off.
func WantClearEdges(t *testing.T, image []byte) {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(image))
	if err != nil {
		t.Fatal(err)
	}
	inked, inside := 0, picture.Bounds().Inset(10)
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if red, _, _, _ := picture.At(x, y).RGBA(); red == 0xffff {
				continue
			}
			if inked++; x < inside.Min.X || x >= inside.Max.X || y < inside.Min.Y || y >= inside.Max.Y {
				t.Fatalf("ink at %d, %d", x, y)
			}
		}
	}
	if inked == 0 {
		t.Error("the picture is blank")
	}
}
