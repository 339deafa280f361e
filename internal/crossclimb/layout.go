package crossclimb

import (
	"cmp"
	"slices"

	"puzzle-arena/internal/card"
	"puzzle-arena/internal/crossclimb/evidence"
	"puzzle-arena/internal/words/english"
)

// A Layout is a puzzle with all its five rows in their places, the empty ones included.
// The game shows a row's clue only while it is selected, so its place must tell whose letters are whose.
type Layout Puzzle

// LayoutOf returns what a card of seven rows shows.
func LayoutOf(c card.Card) Layout {
	top, bottom := c.Rows[0], c.Rows[Rows+1]
	l := Layout{
		Length: c.Length,
		Ends:   top.Clue.Text,
		Top:    NewPattern(top.Letters.Text),
		Bottom: NewPattern(bottom.Letters.Text),
	}
	for _, row := range c.Rows[1 : Rows+1] {
		l.Rows = append(l.Rows, Row{Clue: row.Clue.Text, Known: NewPattern(row.Letters.Text)})
	}
	return l
}

// Puzzle drops the empty rows.
func (l Layout) Puzzle() Puzzle {
	l.Rows = slices.DeleteFunc(slices.Clone(l.Rows), Row.IsEmpty)
	return Puzzle(l)
}

// Join adds a new picture of the game to what is held of it. Seen is the last picture that went into that,
// or the zero Layout. The result has its rows as the new picture does, and from says where each was held.
// It reports false if the picture is of another puzzle.
//
// Letters follow the game where they have changed since the last picture, and otherwise stay as they are held,
// so that a mended reading stays mended. So does a clue.
func (l Layout) Join(seen, next Layout) (joined Layout, from [Rows]int, ok bool) {
	wasPictured := len(seen.Rows) > 0
	if !wasPictured {
		seen.Rows = make([]Row, Rows)
	}
	m := matching{held: l.Rows, seen: seen.Rows, next: next.Rows}
	m.match()
	otherEnds := l.Ends != "" && next.Ends != "" && !alikeClues(l.Ends, next.Ends)
	if l.Length != next.Length || otherEnds || slices.Contains(m.from[:], unmatched) || m.isStranger(wasPictured) {
		return l, from, false
	}

	joined = l
	joined.Rows = make([]Row, Rows)
	for i, row := range next.Rows {
		held := l.Rows[m.from[i]]
		held.Clue = cmp.Or(held.Clue, row.Clue)
		held.Known = newest(held.Known, seen.Rows[m.from[i]].Known, row.Known)
		joined.Rows[i] = held
	}
	joined.Ends = cmp.Or(l.Ends, next.Ends)
	joined.Top = newest(l.Top, seen.Top, next.Top)
	joined.Bottom = newest(l.Bottom, seen.Bottom, next.Bottom)
	return joined, m.from, true
}

func newest(held, seen, next Pattern) Pattern {
	if next == seen {
		return held
	}
	return next
}

const unmatched = -1

// A matching pairs the rows of a new picture with those that are held, which the player may have dragged since.
type matching struct {
	held, seen, next []Row
	from             [Rows]int // for each new row, the held one
	shared           int       // the clues and words that both have
}

func (m *matching) match() {
	for i := range m.from {
		m.from[i] = unmatched
	}
	m.shared = m.pair(func(i, j int) bool { return alikeClues(m.next[i].Clue, m.held[j].Clue) })
	m.shared += m.pair(func(i, j int) bool {
		word := m.next[i].Known
		return word.IsWord() && (word == m.held[j].Known || word == m.seen[j].Known) && m.fits(i, j)
	})
	// What is new is placed first, so that no empty row takes the room that it needs.
	for _, isNew := range []func(Row) bool{
		func(row Row) bool { return row.Clue != "" },
		func(row Row) bool { return row.Known != "" },
		func(Row) bool { return true },
	} {
		m.pair(func(i, j int) bool { return isNew(m.next[i]) && i == j && m.fits(i, j) })
		m.pair(func(i, j int) bool { return isNew(m.next[i]) && m.held[j].IsEmpty() })
		m.pair(func(i, j int) bool { return isNew(m.next[i]) && m.fits(i, j) })
	}
}

// fits reports whether two rows that have not been matched by their clues can be one.
func (m *matching) fits(i, j int) bool { return m.next[i].Clue == "" || m.held[j].Clue == "" }

// pair matches each new row i that is left with the first free held row j that passes a test, and counts them.
func (m *matching) pair(test func(i, j int) bool) (count int) {
	for i := range Rows {
		for j := range Rows {
			if m.from[i] == unmatched && !slices.Contains(m.from[:], j) && test(i, j) {
				m.from[i] = j
				count++
			}
		}
	}
	return count
}

// isStranger reports whether the new picture shares nothing with the held rows where it ought to:
// they have several words, or an earlier picture had another clue in the same place.
func (m *matching) isStranger(wasPictured bool) bool {
	words := 0
	clashes := false
	for i := range Rows {
		if m.held[i].Known.IsWord() && (m.seen[i].Known != "" || m.next[i].Known.IsWord()) {
			words++
		}
		clashes = clashes || wasPictured && !m.fits(i, i)
	}
	return m.shared == 0 && (clashes || words >= 2)
}

// alikeClues reports whether two clues are one, though a few letters were misread or have been mended.
func alikeClues(a, b string) bool {
	const lettersPerSlip, mostSlips = 5, 3
	first, second := english.Term(evidence.TrimEnds(a)), english.Term(evidence.TrimEnds(b))
	if first == "" || second == "" {
		return a != "" && a == b
	}
	return editDistance(first, second) <= min(len(first)/lettersPerSlip, mostSlips)
}

// editDistance counts the letters to add, drop or change to make one text of another.
func editDistance(a, b string) int {
	costs := make([]int, len(b)+1)
	for j := range costs {
		costs[j] = j
	}
	for i := range len(a) {
		diagonal := costs[0]
		costs[0] = i + 1
		for j := range len(b) {
			changed := diagonal
			if a[i] != b[j] {
				changed++
			}
			diagonal = costs[j+1]
			costs[j+1] = min(changed, costs[j]+1, costs[j+1]+1)
		}
	}
	return costs[len(b)]
}
