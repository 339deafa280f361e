package grid

import (
	"maps"
	"slices"
	"testing"

	"puzzle-arena/solver"
)

func TestLockedSets(t *testing.T) {
	masks := []uint32{0b011, 0, 0b110, 0b101, 0b1001, 0b011}
	pairs := maps.Collect(LockedSets(masks, 2))
	if want := map[uint32]uint32{0b100001: 0b011}; !maps.Equal(pairs, want) {
		t.Errorf("the pairs are %b, not %b", pairs, want)
	}
	triples := maps.Collect(LockedSets(masks, 3))
	if len(triples) != 5 || triples[0b1101] != 0b111 {
		t.Errorf("the triples are %b", triples)
	}
}

func TestOrbitsPartTheBoard(t *testing.T) {
	counts := []int{25, 13, 7, 15, 15}
	for i, symmetry := range []Symmetry{NoSymmetry, HalfTurn, QuarterTurn, Mirror, Diagonal} {
		orbits := symmetry.Orbits(5)
		if len(orbits) != counts[i] || len(slices.Concat(orbits...)) != 25 || len(Union(orbits...)) != 25 {
			t.Errorf("symmetry %d has the orbits %v", i, orbits)
		}
	}
}

func TestPlaces(t *testing.T) {
	for want, cells := range map[string][]solver.Cell{
		"row 2, column 3":                         {{Row: 1, Col: 2}},
		"column 1, rows 1, 2 and 3":               Column(0, 3),
		"row 1, columns 1 and 2; row 4, column 1": append(Row(0, 2), solver.Cell{Row: 3}),
	} {
		if got := Places(cells); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDraw(t *testing.T) {
	letter := func(c solver.Cell) string { return string(rune('a' + 2*c.Row + c.Col)) }
	signs := map[solver.Edge]rune{
		{B: solver.Cell{Col: 1}}: '=',
		{B: solver.Cell{Row: 1}}: Line,
	}
	got := Draw(2, 2, letter, func(e solver.Edge) rune { return signs[e] })
	if want := "┌───────┐\n│ a = b │\n├───╴   │\n│ c   d │\n└───────┘\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
