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
	enter := func(name, about string, spec duel.Spec) entrant {
		spec.Nodes = chessNodes
		run := func(ctx context.Context) (recording, error) { return recordChess(ctx, puzzle, spec) }
		return entrant{name: name, about: about, run: run}
	}
	start := puzzle.Game.Position()
	return challenge{
		board:  start.Board(),
		source: chess.Rules.Sides[start.Turn()] + " to move · " + source,
		runners: [...]entrant{
			enter("Network", "Never looks ahead", duel.Spec{Method: duel.Network}),
			enter("Search", "Guided by the network", duel.Spec{Method: duel.Search}),
			enter("Material", "Searches, counting pieces", duel.Spec{Method: duel.Material}),
		},
		controls: []entrant{
			enter("Untrained", untrainedAlone, duel.Spec{Method: duel.Network, Untrained: true}),
			enter("Untrained search", untrainedSearching, duel.Spec{Method: duel.Search, Untrained: true}),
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
	r := recording{passed: solved, verdict: "Solved"}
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
			r.verdict = move.Text + " is wrong"
		}
	}
	return r, errors.Join(err, player.Close())
}
