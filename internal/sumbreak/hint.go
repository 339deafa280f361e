package sumbreak

import (
	"context"
	"fmt"
	"slices"

	"puzzle-arena/solver"
)

// The techniques, easiest first. Each says why the other moves of one ripe number can be left aside.
var (
	lastPair = solver.Technique{
		Name: "last pair", Level: solver.Easy,
		Lesson: "The last two tiles can be joined on either cell.",
	}
	keepTogether = solver.Technique{
		Name: "keep the tiles together", Level: solver.Easy,
		Lesson: "An empty cell stays empty and nothing crosses it, so a move must never part the tiles.",
	}
	strandNone = solver.Technique{
		Name: "strand no number", Level: solver.Easy,
		Lesson: "Tiles only grow, so a number whose neighbours are all larger can never be joined.",
	}
	freeChoice = solver.Technique{
		Name: "free choice", Level: solver.Easy,
		Lesson: "A number that can get no new partner may as well be joined at once, and often in more than one way.",
	}
	lookAhead = solver.Technique{
		Name: "look ahead", Level: solver.Medium,
		Lesson: "Before you join a number, follow each way for two more moves, smallest numbers first.",
	}
	longPlan = solver.Technique{
		Name: "long plan", Level: solver.Hard,
		Lesson: "Where looking ahead fails, work back from the largest number to where each smaller one must land.",
	}
)

// lostPosition is the rule of a hint that takes moves back.
const lostPosition = "lost position"

// lookAheadMoves is how far a player is taken to see beyond a move.
const lookAheadMoves = 2

// Techniques implements solver.Tutor.
func (Puzzle) Techniques() []solver.Technique {
	return []solver.Technique{lastPair, keepTogether, strandNone, freeChoice, lookAhead, longPlan}
}

// Hint gives a move after which the board can still be won, or takes back the moves that lost it.
func (p Puzzle) Hint(ctx context.Context, entries solver.Fill) (solver.Hint, error) {
	if p.Check() != nil {
		return solver.Hint{}, solver.ErrNoSolution
	}
	s := newSearch(ctx)
	positions := p.replay(entries)
	for played, pos := range slices.Backward(positions) {
		moves, won := s.win(pos)
		switch {
		case s.Err != nil:
			return solver.Hint{}, s.Err
		case !won:
		case played < len(entries.Paths):
			return p.takeBack(entries, played), nil
		case len(moves) == 0:
			return solver.Hint{}, solver.ErrSolved
		default:
			return s.explain(pos, moves[0], entries), ctx.Err()
		}
	}
	return solver.Hint{}, solver.ErrNoSolution
}

// Advise is Hint: a move proves nothing that the position does not show.
func (p Puzzle) Advise(ctx context.Context, request solver.Request) (solver.Hint, error) {
	hint, err := p.Hint(ctx, request.Entries)
	if err == nil && request.Only != "" && request.Only != hint.Rule {
		return solver.Hint{}, solver.ErrNoStep
	}
	return hint, err
}

// takeBack returns the hint that goes back to the last position that could be won, which came after so many moves.
func (p Puzzle) takeBack(entries solver.Fill, kept int) solver.Hint {
	positions := p.replay(entries)
	wrong := p.onBoard(entries.Paths[kept])
	hint := solver.Hint{
		Rule:     lostPosition,
		Level:    solver.Easy,
		Lesson:   "A move that loses looks like any other, so go back to the last position that could be won.",
		Where:    fmt.Sprintf("The position has been lost since your move %d.", kept+1),
		Look:     wrong,
		Reason:   "That move joins tiles that do not go together.",
		Cells:    wrong,
		Move:     "Take back your last move.",
		After:    solver.Fill{Paths: slices.Clone(entries.Paths[:kept])},
		Mistake:  true,
		Mistakes: 1,
	}
	if since := len(entries.Paths) - kept; since > 1 {
		hint.Move = fmt.Sprintf("Take back your last %d moves.", since)
	}
	if len(positions) > kept+1 {
		reason, cells := positions[len(positions)-1].whyLost()
		hint.Reason = "As it stands, " + reason + "."
		hint.Numbered = true
		if cells != 0 {
			hint.Cells = cells.cells()
		}
	}
	hint.Diagram = solver.Diagram{
		Entries: entries,
		Cause:   solver.Layer{Cells: hint.Cells},
		Effect:  solver.Layer{Cells: wrong},
	}
	return hint
}

// explain tells the first move of a win.
func (s *search) explain(pos position, m move, entries solver.Fill) solver.Hint {
	number, _ := pos.narrowest()
	technique, reason := s.reasonFor(pos, m)
	cells := (only(number) | pos.partners(number)).cells()
	after := pos.after(m)
	return solver.Hint{
		Rule:   technique.Name,
		Level:  technique.Level,
		Lesson: technique.Lesson,
		Where:  fmt.Sprintf("Look at %s.", pos.name(number)),
		Look:   []solver.Cell{cellAt(number)},
		Reason: reason,
		Cells:  cells,
		Move: fmt.Sprintf("Move %s %s onto the %s, to make %s.",
			pos.name(m.from), m.direction(), pos.tile(m.to), after.tile(m.to)),
		After:    solver.Fill{Paths: append(slices.Clone(entries.Paths), m.path())},
		Numbered: true,
		Diagram: solver.Diagram{
			Entries: entries,
			Cause:   solver.Layer{Cells: cells},
			Effect:  solver.Layer{Paths: [][]solver.Cell{m.path()}},
		},
	}
}

func (m move) direction() string {
	return map[int]string{-stride: "up", 1: "right", stride: "down", -1: "left"}[m.to-m.from]
}

// A fate is what comes of a move. They are listed by how hard each is to see.
type fate int

const (
	wins fate = iota
	splits
	strands
	losesSoon
	unclear // it loses later, or the budget ran out
)

func (s *search) fateOf(after position) fate {
	switch found, _ := after.flaw(); {
	case found == split:
		return splits
	case found == stranded:
		return strands
	case after.isLostWithin(lookAheadMoves):
		return losesSoon
	}
	if _, won := s.win(after); won {
		return wins
	}
	return unclear
}

// isLostWithin reports whether every way to go on comes to a flaw within so many moves.
func (p *position) isLostWithin(moves int) bool {
	if p.isWon() || p.isFlawed() || moves == 0 {
		return p.isFlawed()
	}
	_, open := p.narrowest()
	return !slices.ContainsFunc(open, func(m move) bool {
		next := p.after(m)
		return !next.isLostWithin(moves - 1)
	})
}

// reasonFor says why a winning move is right, by what comes of the other moves of its number.
func (s *search) reasonFor(pos position, winning move) (solver.Technique, string) {
	if pos.occupied().size() == 2 {
		return lastPair, "It and its neighbour are the last two tiles, and they go together."
	}
	number, _ := pos.narrowest()
	hardest := wins
	ways, winners := 0, 0
	var loser position // after the move of the hardest fate
	for m := range pos.movesOf(number) {
		ways++
		after := pos.after(m)
		outcome := wins
		if m != winning {
			outcome = s.fateOf(after)
		}
		if outcome == wins {
			winners++
		}
		if outcome > hardest {
			hardest, loser = outcome, after
		}
	}

	opening := fmt.Sprintf("It can get no new partner, and of its %d ways to join", ways)
	others := "all but one"
	switch {
	case ways == 2:
		opening = "It has one partner and can get no other, and of the two directions"
		others = "one"
	case winners > 1:
		others = fmt.Sprintf("all but %d", winners)
	}
	switch hardest {
	case wins:
		return freeChoice, "It can get no new partner, so it may as well be joined now, and every way can win."
	case splits:
		return keepTogether, fmt.Sprintf("%s, %s would part the tiles.", opening, others)
	case strands:
		_, cells := loser.flaw()
		left := fmt.Sprintf("%s with no partner in %s", loser.tile(cells.first()), cellAt(cells.first()))
		if ways == 2 {
			return strandNone, fmt.Sprintf("%s, one would leave the %s.", opening, left)
		}
		const reason = "%s, %s would part the tiles or strand a number, such as the %s."
		return strandNone, fmt.Sprintf(reason, opening, others, left)
	case losesSoon:
		const end = "%s, %s would come to a dead end within %d more moves."
		return lookAhead, fmt.Sprintf(end, opening, others, lookAheadMoves)
	default:
		return longPlan, opening + ", more than one looks safe, but a search to the last tile finds a win with this one."
	}
}
