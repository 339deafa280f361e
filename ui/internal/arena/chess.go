package arena

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"puzzle-arena/internal/unpack"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
	"puzzle-arena/widgets"
)

// duelPuzzles are those of chess, the one two-player game that has any.
var duelPuzzles = puzzleSet{kind: chess.Kind, builtIn: builtInChessPuzzle, inFile: chessPuzzlesIn}

func init() {
	described = append(described, model{
		name: chess.EvaluationModel, title: titleFor(chess.Kind, "judge of positions"),
		about: "Says who stands better in a position, beyond the count of the pieces. The engine asks it about the " +
			"positions that it looks ahead to. It learned from games that the engine played against itself.",
	}, model{
		name: chess.PolicyModel, title: titleFor(chess.Kind, "chooser of moves"),
		about: "Picks the likeliest move without looking ahead, and so tells the engine which to try first. " +
			"It learned from puzzles, so it spots tactics but plays quiet positions badly.",
	})
}

// chessNodes is what each search may spend on a move.
const chessNodes = 20_000

func builtInChessPuzzle(seed uint64) (challenge, error) {
	puzzles := chess.Puzzles()
	if len(puzzles) == 0 {
		return challenge{}, errors.New("no chess puzzles are built in")
	}
	puzzle := puzzles[seed%uint64(len(puzzles))]
	return chessChallenge(puzzle, "found in a game that the engine played against itself"), nil
}

// chessPuzzlesIn returns nothing unless the file starts with a chess puzzle and its solution.
func chessPuzzlesIn(ctx context.Context, path string) (found []challenge) {
	file, err := unpack.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	for entry := range chess.Rules.Read(file) {
		if entry.Puzzle != nil {
			source := fmt.Sprintf("from %s:%d", filepath.Base(path), entry.Line)
			found = append(found, chessChallenge(*entry.Puzzle, source))
		}
		if len(found) == 0 || len(found) == maxFromFile || ctx.Err() != nil {
			break
		}
	}
	return found
}

func chessChallenge(puzzle duel.Puzzle, source string) challenge {
	enter := func(e entrant, spec duel.Spec) entrant {
		spec.Nodes = chessNodes
		e.key = "chess-" + e.key
		e.run = func(ctx context.Context, _ bool) (recording, error) { return recordChess(ctx, puzzle, spec) }
		return e
	}
	material := entrant{
		key: "material", name: "Counting pieces", noun: "counting pieces", about: "Looks ahead; no network",
		role: control, usual: true,
	}
	network := entrant{
		key: "network", name: "Network", noun: "the network", about: "Never looks ahead",
		role: trained, usual: true,
	}
	search := entrant{
		key: "search", name: "Search", noun: "the search", about: "Looks ahead with networks",
		role: searching, usual: true,
	}
	untrainedSearch := untrainedSearchEntrant
	untrainedSearch.about = "Tries moves in a poor order" // its evaluation is still the trained one

	start := puzzle.Game.Position()
	return challenge{
		board:  start.Board(),
		title:  "chess puzzle for " + chess.Rules.Sides[start.Turn()],
		source: source,
		legend: "An arrow is the move chosen.",
		entrants: []entrant{
			enter(material, duel.Spec{Method: duel.Material}),
			enter(untrainedEntrant, duel.Spec{Method: duel.Network, Untrained: true}),
			enter(network, duel.Spec{Method: duel.Network}),
			enter(search, duel.Spec{Method: duel.Search}),
			enter(untrainedSearch, duel.Spec{Method: duel.Search, Untrained: true}),
		},
	}
}

// recordChess shows each move that the player chooses as an arrow, up to its first wrong one.
func recordChess(ctx context.Context, puzzle duel.Puzzle, spec duel.Spec) (recording, error) {
	player, err := chess.Rules.NewPlayer(spec, 0)
	if err != nil {
		return recording{}, err
	}
	results, solved, err := puzzle.Attempt(ctx, player, duel.Limits{})
	r := recording{passed: solved, ending: "Solved"}
	position := puzzle.Game.Position()
	nodes := 0
	for turn, result := range results {
		if turn > 0 {
			position = position.After(puzzle.Solution[2*turn-2]).After(puzzle.Solution[2*turn-1])
		}
		move := result.Line[0]
		nodes += result.Nodes
		r.elapsed += result.Elapsed
		arrow := solver.Fill{Paths: [][]solver.Cell{move.Path}}
		r.frames = append(r.frames, frame{scene: widgets.Scene{Board: position.Board(), Fill: arrow}, states: nodes})
		if !solved {
			r.ending = move.Text + " is wrong"
		}
	}
	return r, errors.Join(err, player.Close())
}
