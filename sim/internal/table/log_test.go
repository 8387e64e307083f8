package table

import (
	"fmt"
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestAReaderGetsWhatItWasToldOnce(t *testing.T) {
	log := NewLog[string](3)
	log.Add(0b001, "a")
	log.Add(0b110, "b")
	log.Add(Everyone, "c")
	var cursor Cursor
	var got []string
	for item := range log.Read(0b010, &cursor) {
		got = append(got, item)
		break
	}
	log.Add(0b010, "d")
	log.Add(0, "e")
	got = slices.AppendSeq(got, log.Read(0b010, &cursor))
	got = slices.AppendSeq(got, log.Read(0b010, &cursor))
	if want := []string{"b", "c", "d"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReadEachResumesWithinAnItem(t *testing.T) {
	log := NewLog[string](3)
	log.Add(Everyone, "a")
	log.Add(0b010, "b")
	log.Add(0b110, "c")
	var cursor Cursor
	var got []string
	for range 5 {
		for reader, item := range log.ReadEach(0b101, &cursor) {
			got = append(got, fmt.Sprint(item, int(reader)))
			break
		}
	}
	if want := []string{"a0", "a2", "c2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALogGrowsOnceForALongGame(t *testing.T) {
	const items = 5000
	log := NewLog[int](1)
	fill := func() {
		log.Reset()
		for i := range items {
			log.Add(sim.Seat(i%2).Set(), i)
		}
	}
	if allocations := testing.AllocsPerRun(2, fill); allocations != 0 { // after a first call, which is not counted
		t.Errorf("%v allocations a game", allocations)
	}
	if got := slices.Collect(log.Read(0b10, new(Cursor))); len(got) != items/2 || got[len(got)-1] != items-1 {
		t.Errorf("read %d items, want the %d odd ones", len(got), items/2)
	}
}
