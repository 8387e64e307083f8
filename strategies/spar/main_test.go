package main

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func sparWith(t *testing.T, args string, more ...string) (string, error) {
	var out strings.Builder
	err := run(t.Context(), append(strings.Fields("--games 300 --train 0 --set bots=random "+args), more...), &out)
	return out.String(), err
}

func TestTheTable(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	out, err := sparWith(t, "nobles classic --train 100 --only renegades/|pledge_or_out --weights", dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		`nobles`, `classic`,
		`  partner +faction +before +after +gain`,
		`  pact +renegades +[\d.]+% +[\d.]+% +[-+][\d.]+  forbidden`,
		`  scratch_learner +renegades .*\d`,
		`  retrained_expert +renegades .*\d`,
		`Largest written gain: \S+ \(pledge_or_out for the town, in classic\)`,
		`Largest learned gain: \S+ \(\w+ for the renegades, in nobles\)`,
	} {
		if !regexp.MustCompile("(?m)^" + line + "$").MatchString(out) {
			t.Errorf("no line is %s in\n%s", line, out)
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "nobles.renegades.learner.csv")); err != nil {
		t.Error(err)
	}
}

// Killers who vote at random and never pledge are found at once by a town that asks for pledges.
func TestOnlyASureGainOfAnAllowedPartnerBreaksItsLimit(t *testing.T) {
	for args, beaten := range map[string]bool{
		"classic --only pledge_or_out --limit-written 20":           true,
		"classic --only pledge_or_out --limit-written 90":           false,
		"classic --only pledge_or_out --limit-learned 20":           false,
		"classic --only pledge_or_out --limit-written 20 --games 3": false,
		"nobles-balanced --only pact --limit-written -100":          false,
		"classic --only town/learner --train 1 --limit-learned -50": true,
	} {
		if _, err := sparWith(t, args); errors.Is(err, errBeaten) != beaten || !beaten && err != nil {
			t.Errorf("%s: %v", args, err)
		}
	}
}

func TestMistakesAreNotLostBouts(t *testing.T) {
	for _, args := range []string{"nowhere", "--games 0", "--train -1", "--set rules.nothing=1", "--only ("} {
		if _, err := sparWith(t, args); err == nil || errors.Is(err, errBeaten) {
			t.Errorf("%s: %v", args, err)
		}
	}
}

func TestRandomSetupsAreNamedByHowTheyWereMade(t *testing.T) {
	out, err := sparWith(t, "mafia --random 2 --only bloc")
	if names := regexp.MustCompile(`(?m)^mafia roles\.`).FindAllString(out, -1); err != nil || len(names) != 2 {
		t.Errorf("%v\n%s", err, out)
	}
}
