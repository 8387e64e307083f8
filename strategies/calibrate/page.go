package main

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/bansha/bansha/sim"
)

// plainGuess is the town's usual share, across many setups and forums.
const plainGuess = 0.48

func (c comparison) miss() float64      { return math.Abs(c.ours.Rate() - c.rate) }
func (c comparison) guessMiss() float64 { return math.Abs(plainGuess - c.rate) }

// luck is the mean miss of a perfect forecast, on a sample of that size.
func (c comparison) luck() float64 {
	return math.Sqrt(2 / math.Pi * c.rate * (1 - c.rate) / float64(c.of))
}

// meanMiss is over the samples of wins that were not fitted.
func (c *calibration) meanMiss(of func(comparison) float64) float64 {
	var sum, n float64
	for _, row := range c.wins {
		if !row.fitted {
			sum, n = sum+of(row), n+1
		}
	}
	return sum / n
}

// writeInto replaces the table under each of the page's marks, such as <!-- calibrate: wins -->.
func (c *calibration) writeInto(page []byte) ([]byte, error) {
	for name, rows := range map[string][]string{"crowds": c.crowdsTable(), "misses": c.missesTable(), "wins": compared(c.wins), "habits": compared(c.habits)} {
		mark := "<!-- calibrate: " + name + " -->\n"
		old := regexp.MustCompile(regexp.QuoteMeta(mark) + `(\|.*\n)*`)
		if !old.Match(page) {
			return nil, fmt.Errorf("the page has no line %q", mark)
		}
		rule := strings.Repeat("| --- ", strings.Count(rows[0], "|")+1) + "|\n"
		page = old.ReplaceAllLiteral(page, []byte(mark+"| "+rows[0]+" |\n"+rule+"| "+strings.Join(rows[1:], " |\n| ")+" |\n"))
	}
	return page, nil
}

var sprintf = message.NewPrinter(language.English).Sprintf

func (c *calibration) crowdsTable() []string {
	rows := []string{"Crowd | Who they are | Bots | Reads | 95% interval"}
	for _, crowd := range c.catalog.Crowds {
		e := c.fits[crowd.Key]
		rows = append(rows, sprintf("`%s` | %s | `%s` | %.1f%% | %.1f–%.1f%%",
			crowd.Key, crowd.Help.In(sim.English), cmp.Or(crowd.Mix, c.catalog.DefaultBot), 100*e.Reads, 100*e.Low, 100*e.High))
	}
	return rows
}

func (c *calibration) missesTable() []string {
	return []string{
		"Forecast | Mean miss, in points",
		sprintf("bansha | %.1f", 100*c.meanMiss(comparison.miss)),
		sprintf("Always guessing %.0f%% | %.1f", 100*plainGuess, 100*c.meanMiss(comparison.guessMiss)),
		sprintf("A perfect forecast, which misses only by the luck of small samples | %.1f", 100*c.meanMiss(comparison.luck)),
	}
}

func compared(all []comparison) []string {
	rows := []string{"What was counted | Crowd | People | Out of | bansha | Miss | Source"}
	for _, c := range all {
		of, ours, miss := sprintf("%d", c.of), sprintf("%.1f%%", 100*c.ours.Rate()), sprintf("%+.1f", 100*(c.ours.Rate()-c.rate))
		if c.of == 0 { // the source does not say
			of = ""
		}
		if c.fitted {
			miss += ", **fitted**"
		}
		rows = append(rows, sprintf("%s | %s | %.1f%% | %s | %s | %s | %s", c.what, c.crowd, 100*c.rate, of, ours, miss, c.source))
	}
	return rows
}
