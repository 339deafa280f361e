package readers

import (
	"errors"
	"math"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/duel"
	"puzzle-arena/vision/internal/render"
	"puzzle-arena/vision/internal/training"
)

// What may stand on a square, of either side.
const (
	noChecker = iota
	man
	king
)

// The sides may have any colours, so the network tells a piece's colour, without its crown, rim and gloss.
const colorLevels = 5

var channelHeads = [3]string{"red", "green", "blue"}

var checkersReader = &Reader{
	name:  "checkers",
	about: "the men and kings of checkers, and their colours",
	games: []game{{kind: checkers.Kind, blank: blankCheckers, painter: render.Checkers}},
	crop:  crop{pitch: 32, side: 32},
	heads: []head{
		{name: "piece", classes: king + 1, label: shownChecker},
		channelHead(0), channelHead(1), channelHead(2),
	},
	channels: 32,
	steps:    3000,
	mirrored: (*scan).playsOnTopLeft,
	read:     readCheckers,
}

func shownChecker(p *render.Picture, c solver.Cell) int {
	switch p.Entries.Marks[c] {
	case checkers.BlackMan, checkers.WhiteMan:
		return man
	case checkers.BlackKing, checkers.WhiteKing:
		return king
	}
	return noChecker
}

func holdsChecker(s *scan, c solver.Cell) bool { return s.likeliest("piece", c) != noChecker }

func channelHead(channel int) head {
	label := func(p *render.Picture, c solver.Cell) int {
		body, ok := p.Bodies[c]
		if !ok {
			return training.NoLabel
		}
		return int([3]uint8{body.R, body.G, body.B}[channel]) * colorLevels / 256
	}
	return head{name: channelHeads[channel], classes: colorLevels, label: label, matters: never}
}

func blankCheckers(rows, cols int) (solver.Board, error) {
	if rows != duel.Size || cols != duel.Size {
		return nil, errors.New("a checkers board is 8×8")
	}
	return checkers.Setup{}, nil
}

// playsOnTopLeft reports whether the pieces stand on the top left square's colour, as many programs have it.
func (s *scan) playsOnTopLeft() bool {
	var pieces [2]float32
	for _, c := range s.cells {
		pieces[(c.Row+c.Col)%2] += 1 - s.probs("piece", c)[noChecker]
	}
	return pieces[0] > pieces[1]
}

func readCheckers(s *scan) []Reading {
	const maxStrays = 1 // a piece that is being dragged; with more, this is another game

	r := s.newReading()
	occupied := s.where(func(c solver.Cell) bool { return holdsChecker(s, c) })
	pieces := slices.DeleteFunc(slices.Clone(occupied), func(c solver.Cell) bool { return (c.Row+c.Col)%2 == 0 })
	if len(occupied)-len(pieces) > maxStrays {
		return []Reading{r}
	}

	blackProb := s.blackProb(pieces)
	uncrowned := s.lookAlikeKings(pieces, blackProb)
	for _, c := range s.where(func(c solver.Cell) bool { return (c.Row+c.Col)%2 == 1 }) {
		seen := s.probs("piece", c)
		if slices.Contains(uncrowned, c) {
			seen = []float32{seen[noChecker], seen[man] + seen[king], 0}
		}
		black := float32(blackProb(c))
		white := 1 - black
		r.set(solver.At(c), []float32{
			0:                  seen[noChecker],
			checkers.BlackMan:  black * seen[man],
			checkers.BlackKing: black * seen[king],
			checkers.WhiteMan:  white * seen[man],
			checkers.WhiteKing: white * seen[king],
		})
	}

	blackAbove := float32(sigmoid(checkerVotes(r.Board, pieces)))
	r.set(solver.Slot{Part: checkers.View}, []float32{blackAbove, 1 - blackAbove})
	turn := solver.Slot{Part: checkers.Turn}
	r.Notes = append(r.Notes, "The darker side is taken for Black. "+
		r.Board.Label(turn, 0)+" was assumed: the picture does not show whose move it is.")
	return []Reading{r}
}

// lookAlikeKings lists the pieces of a side that seems to have too many kings for a game: its men bear a pattern.
func (s *scan) lookAlikeKings(pieces []solver.Cell, blackProb func(solver.Cell) float64) (men []solver.Cell) {
	const maxKings = 7
	for _, black := range []bool{true, false} {
		kings := slices.DeleteFunc(slices.Clone(pieces), func(c solver.Cell) bool {
			return s.likeliest("piece", c) != king || blackProb(c) > 0.5 != black
		})
		if len(kings) > maxKings {
			men = append(men, kings...)
		}
	}
	return men
}

// bodyColor returns the colour that the network gives the piece on a square.
func (s *scan) bodyColor(c solver.Cell) (color rgb) {
	for channel, name := range channelHeads {
		for level, prob := range s.probs(name, c) {
			color[channel] += float64(prob) * (float64(level) + 0.5) * 256 / colorLevels
		}
	}
	return color
}

// blackProb returns the probability that a square's piece is Black's, which are the darker of the two colours.
func (s *scan) blackProb(pieces []solver.Cell) func(solver.Cell) float64 {
	const (
		minGap    = 40 // levels; any nearer, and the two are one colour in different light
		steepness = 8  // a piece that is nearer to one side by half the gap is 98% sure
	)
	var colors []rgb
	for _, c := range pieces {
		colors = append(colors, s.bodyColor(c))
	}
	if len(colors) < 2 {
		return func(solver.Cell) float64 { return 0.5 }
	}
	sides := twoMedoids(len(colors), func(a, b int) float64 { return colors[a].distance(colors[b]) })
	black, white := colors[sides[0]], colors[sides[1]]
	if black.luma() > white.luma() {
		black, white = white, black
	}
	gap := black.distance(white)
	if gap < minGap {
		return func(solver.Cell) float64 { return 0.5 }
	}
	return func(c solver.Cell) float64 {
		color := s.bodyColor(c)
		return sigmoid(steepness * (color.distance(white) - color.distance(black)) / gap)
	}
}

// checkerVotes returns the log-odds that Black began at the top. Men stay nearer home than not,
// and none can stand on the far row, where he would be crowned.
func checkerVotes(board solver.Board, pieces []solver.Cell) (votes float64) {
	const (
		votesPerRow = 0.5
		homeRow     = 6
		middleRow   = 3.5
	)
	for _, c := range pieces {
		vote := votesPerRow * (middleRow - float64(c.Row))
		if c.Row == 0 || c.Row == duel.Size-1 {
			vote = math.Copysign(homeRow, vote)
		}
		switch board.Value(solver.At(c)) {
		case checkers.BlackMan:
			votes += vote
		case checkers.WhiteMan:
			votes -= vote
		}
	}
	return votes
}
