package doc

import (
	"encoding/xml"
	"strings"

	"github.com/bansha/bansha/reports/internal/safetext"
	"github.com/bansha/bansha/sim"
)

// Tests is a block for build servers. Only [Document.JUnit] writes it, so the text must not depend on it.
type Tests struct {
	Suite string
	Cases []Test
}

func (Tests) isBlock() {}

// A Test is one thing that should hold. A server keeps its history under Class and Name.
type Test struct {
	Class, Name string
	Outcome     Outcome
	Lines       []sim.Text // the first says what was found
}

// An Outcome is how a [Test] ended.
type Outcome uint8

// The outcomes.
const (
	Passed Outcome = iota
	Failed
	Errored // it could not be told whether it holds
)

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Time     int `xml:"time,attr"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Time    int           `xml:"time,attr"` // which readers require; always 0, since no output depends on the clock
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Details string `xml:",chardata"`
}

// JUnit writes the document's [Tests] in the XML that build servers read.
func (d Document) JUnit(lang sim.Lang) ([]byte, error) {
	var report junitReport
	for _, block := range d {
		if tests, ok := block.(Tests); ok {
			suite := junitSuite{Name: safetext.Line(tests.Suite)}
			for _, test := range tests.Cases {
				suite.Cases = append(suite.Cases, newJUnitCase(test, lang))
				suite.count(test.Outcome)
				report.count(test.Outcome)
			}
			report.Suites = append(report.Suites, suite)
		}
	}
	if report.Suites == nil {
		return nil, sim.T("this result has no tests", "这个结果里没有测试项")
	}
	body, err := xml.MarshalIndent(report, "", "  ")
	return []byte(xml.Header + string(body) + "\n"), err
}

func (c *junitCounts) count(outcome Outcome) {
	c.Tests++
	switch outcome {
	case Failed:
		c.Failures++
	case Errored:
		c.Errors++
	}
}

func newJUnitCase(test Test, lang sim.Lang) junitCase {
	out := junitCase{Class: safetext.Line(test.Class), Name: safetext.Line(test.Name)}
	lines := each(test.Lines, func(line sim.Text) string { return safetext.Line(line.In(lang)) })
	problem := &junitProblem{lines[0], strings.Join(lines, "\n")}
	switch test.Outcome {
	case Passed:
		out.Output = problem.Details
	case Failed:
		out.Failure = problem
	case Errored:
		out.Error = problem
	}
	return out
}
