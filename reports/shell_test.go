package reports

import "testing"

func TestCommandLineKeepsEachWordWhole(t *testing.T) {
	const want = `run ★版杀 'rules.without=a,b' '$(x); y' 'it'\''s' ''`
	if got := CommandLine("run", "★版杀", "rules.without=a,b", "$(x); y", "it's", ""); got != want {
		t.Errorf("got %s", got)
	}
}
