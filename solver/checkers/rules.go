package checkers

import (
	"context"
	"errors"
	"sync"

	"puzzle-arena/resources/checkerspuzzles"
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers/internal/board"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/glossary"
)

// Rules is English draughts. Black is the first side.
var Rules = &duel.Rules{
	Kind:   Kind,
	Name:   "Checkers",
	Sides:  colourNames,
	Bottom: duel.Second,
	Worth:  map[duel.Role]int{glossary.Man: 1, glossary.King: 1},
	Square: squareName,

	Start:     start,
	ParseFEN:  parseFEN,
	FromBoard: fromBoard,
	Perft:     perft,
	Notation: duel.Notation{
		Name:       "PDN",
		Recognise:  recognise,
		ReadLine:   readLine,
		CheckTag:   checkTag,
		StarsMoves: true,
		Results:    map[string]duel.Result{"2-0": duel.FirstWon, "0-2": duel.SecondWon, "1-1": duel.Drawn, "0-0": ""},
		Tags:       []duel.Tag{{Name: "GameType", Value: englishDraughts}},
	},

	PuzzleTable: checkerspuzzles.CSV,

	NewEngine: newEngine,
	// The depths are odd: at an even one, blur makes a sacrifice look good, since it leaves the opponent one reply.
	Levels: [duel.Levels]duel.Level{
		{Depth: 1, Nodes: 500, Blur: 1800, Oversight: 60},
		{Depth: 1, Nodes: 500, Blur: 550, Oversight: 50},
		{Depth: 1, Nodes: 500, Blur: 200, Oversight: 25},
		{Depth: 3, Nodes: 1000, Blur: 115, Oversight: 10},
		{Depth: 3, Nodes: 1000, Blur: 70, Oversight: 5},
		{Depth: 5, Nodes: 1500, Blur: 45, Oversight: 2},
		{Nodes: 4000, Blur: 20},
		{},
	},
	Ratings:  [duel.Levels]int{400, 650, 950, 1400, 1600, 2050, 2350, 2600},
	Openings: sync.OnceValue(ballots),
	Book:     sync.OnceValue(newBook),
}

func start() duel.Position { return &position{bitboards: board.Start(), number: 1} }

func parseFEN(fen string) (duel.Position, []string, error) {
	setup, err := parseSetup(fen)
	if err != nil {
		return nil, nil, err
	}
	position, err := fromBoard(setup)
	return position, nil, err
}

func fromBoard(b solver.Board) (duel.Position, error) {
	setup, ok := b.(Setup)
	if !ok {
		return nil, errors.New("this is not a checkers board")
	}
	if err := setup.Check(); err != nil {
		return nil, err
	}
	return newPosition(setup), nil
}

func perft(ctx context.Context, from duel.Position, depth int) (int, error) {
	paths := from.(*position).bitboards.Perft(ctx, depth)
	return paths, ctx.Err()
}
