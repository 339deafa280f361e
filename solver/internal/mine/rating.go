package mine

import (
	"context"
	"math"

	"puzzle-arena/solver/duel"
)

// A Scale turns a puzzle's traits into an estimate of its rating: the points that one of each adds.
type Scale map[string]float64

// The traits besides the themes, each of which counts once.
const (
	Base = "base" // every puzzle has one
	// Hidden counts the plies beyond the first that a search needs to choose the first move and see it win.
	Hidden = "hidden"
	// Unseen counts the solver's moves that a glance does not choose.
	Unseen = "unseen"
	// Choice is the logarithm of the number of first moves.
	Choice = "choice"
	// Replies is the mean logarithm of the number of replies to the solver's moves: the less forcing, the harder.
	Replies = "replies"
)

// deepestHidden keeps the search for Hidden short.
const deepestHidden = 8

// The range of an estimate, and its step.
const (
	lowestRating  = 400
	highestRating = 2800
	ratingStep    = 10
)

// Traits measures what makes a solution hard to find.
func Traits[P any](ctx context.Context, game Game[P], winning int, from P, solution []Move) map[string]float64 {
	traits := map[string]float64{Base: 1, Choice: math.Log2(float64(len(game.Moves(from))))}
	for _, theme := range Themes(game, from, solution) {
		traits[theme] = 1
	}

	search := game.NewSearch(0) // a new one, which has not seen the answer
	line := positions(game, from, solution)
	turns := float64(len(solution)+1) / 2
	for ply := 0; ply < len(solution); ply += 2 {
		if search(ctx, line[ply], nil, duel.Limits{Depth: 1}).Line[0] != solution[ply] {
			traits[Unseen]++
		}
		traits[Replies] += math.Log2(float64(1+len(game.Moves(line[ply+1])))) / turns
	}
	for depth := 1; depth < deepestHidden; depth++ {
		best := search(ctx, from, nil, duel.Limits{Depth: depth})
		if best.Line[0] == solution[0] && best.Score >= winning/2 {
			break
		}
		traits[Hidden]++
	}
	return traits
}

// Rate returns the estimate for a puzzle's traits.
func (s Scale) Rate(traits map[string]float64) int {
	var points float64
	for trait, amount := range traits {
		points += math.Round(s[trait] * amount) // whole numbers add up alike in any order
	}
	rating := int(math.Round(points/ratingStep)) * ratingStep
	return min(max(rating, lowestRating), highestRating)
}
