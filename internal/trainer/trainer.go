// Package trainer rates a player by the puzzles tried, and chooses the next: one near that rating, or one that was
// failed a while ago. It serves any two-player game.
package trainer

import (
	"math"
	"slices"

	"puzzle-arena/solver/duel"
)

// The rating is Elo's, with steps that shrink as it settles.
const (
	firstRating  = 1200
	lowestRating = 100
	oddsOfTen    = 400 // the lead at which a player solves ten times as often as not
	firstStep    = 160 // the most that one puzzle can change it
	lastStep     = 32
	stepHalfLife = 5 // after so many puzzles the step is half the first
)

const (
	// pause is the number of other puzzles before a failed one comes again: too many to remember its move by rote.
	pause = 5
	// nearest is the number of puzzles from which the next is taken.
	nearest = 12
	// mostRemembered bounds each list, and so the settings file.
	mostRemembered = 3000
)

// Progress is what is stored of one game's puzzles. Fields may be added, but not changed.
// The zero value is a new player.
type Progress struct {
	Points int      `json:"rating"`
	Tries  int      `json:"tries"`
	Solved []string `json:"solved,omitempty"` // IDs, the latest last
	Failed []Miss   `json:"failed,omitempty"`
}

// A Miss is a puzzle that was failed, and has not been solved since.
type Miss struct {
	ID  string `json:"id"`
	Due int    `json:"due"` // the count of tries at which it comes again
}

// Rating returns the player's rating.
func (p *Progress) Rating() int {
	if p.Points < lowestRating {
		return firstRating
	}
	return p.Points
}

// key tells puzzles apart, also in a table that gives them no names.
func key(puzzle duel.Puzzle) string {
	if puzzle.ID == "" {
		return puzzle.Game.Position().FEN()
	}
	return puzzle.ID
}

// Missed reports whether a puzzle was failed at its last try.
func (p *Progress) Missed(puzzle duel.Puzzle) bool { return p.missOf(key(puzzle)) >= 0 }

func (p *Progress) missOf(id string) int {
	return slices.IndexFunc(p.Failed, func(miss Miss) bool { return miss.ID == id })
}

// Record counts a try, and returns the change in the rating. Only the first try at a rated puzzle changes it.
func (p *Progress) Record(puzzle duel.Puzzle, solved bool) (change int) {
	id := key(puzzle)
	isFirst := !p.Missed(puzzle) && !slices.Contains(p.Solved, id)
	if isFirst && puzzle.Rating > 0 {
		before := p.Rating()
		p.Points = max(before+p.step(puzzle.Rating, solved), lowestRating)
		change = p.Points - before
	}

	p.Tries++
	p.Solved = slices.DeleteFunc(p.Solved, func(other string) bool { return other == id })
	p.Failed = slices.DeleteFunc(p.Failed, func(miss Miss) bool { return miss.ID == id })
	if solved {
		p.Solved = latest(append(p.Solved, id))
	} else {
		p.Failed = latest(append(p.Failed, Miss{ID: id, Due: p.Tries + pause}))
	}
	return change
}

func latest[T any](list []T) []T { return list[max(len(list)-mostRemembered, 0):] }

func (p *Progress) step(puzzleRating int, solved bool) int {
	expected := 1 / (1 + math.Pow(10, float64(puzzleRating-p.Rating())/oddsOfTen))
	size := float64(max(firstStep*stepHalfLife/(stepHalfLife+max(p.Tries, 0)), lastStep))
	if solved {
		return int(math.Round(size * (1 - expected)))
	}
	return -int(math.Round(size * expected))
}

// Next returns the place of the puzzle to try after the one at a place, which is -1 if there was none.
// It is a failed one that is due, or else a new one; when none is left, a failed one, and then any.
func (p *Progress) Next(puzzles []duel.Puzzle, current int) int {
	solved := map[string]bool{}
	for _, id := range p.Solved {
		solved[id] = true
	}
	var due, fresh, failed, others []int
	for step := range puzzles {
		i := (current + 1 + step) % len(puzzles)
		id := key(puzzles[i])
		miss := p.missOf(id)
		switch {
		case i == current && len(puzzles) > 1:
		case miss >= 0 && p.Failed[miss].Due <= p.Tries:
			due = append(due, i)
		case miss >= 0:
			failed = append(failed, i)
		case !solved[id]:
			fresh = append(fresh, i)
		default:
			others = append(others, i)
		}
	}

	switch {
	case len(due) > 0:
		p.Failed[p.missOf(key(puzzles[due[0]]))].Due = p.Tries + pause // in case it is skipped
		return due[0]
	case len(fresh) > 0:
		return p.near(puzzles, fresh)
	case len(failed) > 0:
		return failed[0]
	}
	return p.near(puzzles, others)
}

// near returns the first of the places whose puzzles are nearest to the player's rating, or just the first if that
// one has no rating. So skipping goes round several puzzles.
func (p *Progress) near(puzzles []duel.Puzzle, places []int) int {
	if puzzles[places[0]].Rating == 0 {
		return places[0]
	}
	distances := make([]int, len(places))
	for i, place := range places {
		gap := puzzles[place].Rating - p.Rating()
		distances[i] = max(gap, -gap)
	}
	const shareOfList = 10 // a short list's nearest dozen would be the whole of it
	farthest := slices.Sorted(slices.Values(distances))[min(nearest-1, len(places)/shareOfList)]
	return places[slices.IndexFunc(distances, func(distance int) bool { return distance <= farthest })]
}
