<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="3" failures="1" errors="1" time="0">
  <testsuite name="testdata/verdicts.yaml (&lt;b&gt;a|b&lt;/b&gt; &amp; [c](d) *版杀*)" tests="3" failures="1" errors="1" time="0">
    <testcase classname="testdata.verdicts" name="town" time="0">
      <failure message="town is 25.6% (22.3–29.0%) after 2,500 games, below its band of 80%..100%.">town is 25.6% (22.3–29.0%) after 2,500 games, below its band of 80%..100%.&#xA;To reproduce the failure, and to see the same games in full:&#xA;bansha check testdata/verdicts.yaml --seed 1 --games 2500&#xA;bansha run testdata/verdicts.yaml --seed 1 --games 2500</failure>
    </testcase>
    <testcase classname="testdata.verdicts" name="unfinished" time="0">
      <error message="unfinished is 0.0% (0.0–0.4%) after 2,500 games, too near an edge of 0%..0.01% to tell; raise --games, or widen the band.">unfinished is 0.0% (0.0–0.4%) after 2,500 games, too near an edge of 0%..0.01% to tell; raise --games, or widen the band.</error>
    </testcase>
    <testcase classname="testdata.verdicts" name="mean_days" time="0">
      <system-out>mean_days is 4.43 (4.31–4.75) after 2,500 games, inside its band of 1..9.</system-out>
    </testcase>
  </testsuite>
</testsuites>
