// Calibrate fits each crowd's reads to one sample of people's games, as `bansha fit` would, and tests the crowds on all
// the other samples. Run from the project's root, it rewrites strategies/crowds.json and the tables of docs/trust.md.
//
//	go run ./strategies/calibrate
package main

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/sim/study/fit"
	"github.com/bansha/bansha/strategies"
)

//go:embed setups
var setups embed.FS

func main() {
	if err := run(context.Background(), "strategies/crowds.json", "docs/trust.md", sim.Span{Seed: 1, To: 20_000}); err != nil {
		fmt.Fprintln(os.Stderr, "calibrate:", err)
		os.Exit(2)
	}
}

func run(ctx context.Context, crowdsPath, pagePath string, games sim.Span) error {
	page, err := os.ReadFile(pagePath)
	if err != nil {
		return err
	}
	c := calibration{catalog: strategies.Catalog(), games: games}
	if err := c.fitCrowds(ctx); err != nil {
		return err
	}
	if c.wins, err = c.compare(ctx, wins); err != nil {
		return err
	}
	if c.habits, err = c.compare(ctx, habits); err != nil {
		return err
	}
	if page, err = c.writeInto(page); err != nil {
		return err
	}
	if err := os.WriteFile(crowdsPath, c.crowdsFile(), 0o666); err != nil {
		return err
	}
	return os.WriteFile(pagePath, page, 0o666)
}

type calibration struct {
	catalog      sim.Catalog
	games        sim.Span
	fits         map[string]fit.Estimate // by crowd
	wins, habits []comparison
}

// A comparison is people's figure, and ours.
type comparison struct {
	count
	ours sim.Share
}

// fitCrowds gives the catalog's crowds their reads.
func (c *calibration) fitCrowds(ctx context.Context) error {
	c.catalog.Crowds, c.fits = slices.Clone(c.catalog.Crowds), map[string]fit.Estimate{}
	for i, crowd := range c.catalog.Crowds {
		people := wins[slices.IndexFunc(wins, func(n count) bool { return n.fitted && n.crowd == crowd.Key })]
		setup, err := people.load(c.catalog)
		if err != nil {
			return err
		}
		sample := fit.Sample{Setup: setup}
		sample.Wins[mafia.Town] = int64(math.Round(people.rate * float64(people.of)))
		sample.Wins[mafia.Mafia] = people.of - sample.Wins[mafia.Town]
		if c.fits[crowd.Key], err = fit.Reads(ctx, sim.Runner{}, []fit.Sample{sample}, c.games); err != nil {
			return err
		}
		c.catalog.Crowds[i].Reads = c.fits[crowd.Key].Reads
	}
	return nil
}

func (c *calibration) compare(ctx context.Context, counts []count) (compared []comparison, _ error) {
	for _, people := range counts {
		ours, err := c.measure(ctx, people)
		if err != nil {
			return nil, err
		}
		compared = append(compared, comparison{people, ours})
	}
	return compared, nil
}

// measure plays other games than the fit did.
func (c *calibration) measure(ctx context.Context, people count) (sim.Share, error) {
	w := watch{habit: people.habit}
	if w.habit == nil {
		w.habit = townWins
	}
	setup, err := people.load(w.over(c.catalog))
	if err == nil {
		_, err = sim.Runner{}.Run(ctx, sim.Job{Setup: setup, Games: sim.Span{Seed: c.games.Seed + 1, To: c.games.To}})
	}
	return w.share, err
}

func (n count) load(catalog sim.Catalog) (sim.Setup, error) {
	crowd := sim.Change{Path: sim.CrowdPath, Value: n.crowd}
	if file, err := setups.ReadFile("setups/" + n.setup); err == nil {
		return scenarios.Parse(catalog, n.setup, file, crowd)
	}
	return scenarios.Load(catalog, n.setup, crowd)
}

func (c *calibration) crowdsFile() []byte {
	reads := map[string]float64{}
	for crowd, estimate := range c.fits {
		reads[crowd] = estimate.Reads
	}
	file, _ := json.MarshalIndent(struct {
		Reads map[string]float64 `json:"reads"`
		Doubt float64            `json:"doubt"`
	}{reads, math.Round(1000*c.meanMiss(comparison.miss)) / 1000}, "", "  ")
	return append(file, '\n')
}
