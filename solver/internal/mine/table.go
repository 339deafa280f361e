package mine

import (
	"context"
	"encoding/csv"
	"io"
	"iter"
	"strconv"
	"strings"

	"puzzle-arena/solver/duel"
)

// A Job asks for a table of puzzles, with the columns of Lichess's.
type Job struct {
	Rules  *duel.Rules
	Games  iter.Seq2[Record, error]
	Count  int
	Out    io.Writer
	Report func(found int)
}

// Write mines games until it has enough puzzles or they run out. It writes each as it is found.
func (m *Miner[P]) Write(ctx context.Context, job Job) error {
	if err := writeRow(job.Out, "PuzzleId", "FEN", "Moves", "Rating", "Themes"); err != nil {
		return err
	}
	seen := map[uint64]bool{}
	for record, err := range job.Games {
		if err != nil {
			return err
		}
		if len(seen) >= job.Count || ctx.Err() != nil {
			break
		}
		for _, found := range m.mineGame(ctx, record) {
			game, err := duel.NewGame(job.Rules.Start()).Play(m.ids(m.game.Start(), found.game)...)
			if err != nil {
				return err
			}
			key := game.Position().Key()
			if seen[key] || len(seen) == job.Count {
				continue
			}
			seen[key] = true
			if err := writeRow(job.Out, m.row(context.WithoutCancel(ctx), game, found)...); err != nil {
				return err
			}
			job.Report(len(seen))
		}
	}
	return ctx.Err()
}

// row has the position before the game's last move, which sets the puzzle, then that move and the solution.
func (m *Miner[P]) row(ctx context.Context, game duel.Game, found puzzle) []string {
	last := game.Plies() - 1
	from := positions(m.game, m.game.Start(), found.game)[game.Plies()]
	moves := append([]string{game.Moves()[last].ID}, m.ids(from, found.solution)...)
	rating := m.standard.Scale.Rate(Traits(ctx, m.game, m.standard.Winning, from, found.solution))
	return []string{
		idOf(game.Position()),
		game.Until(last).Position().FEN(),
		strings.Join(moves, " "),
		strconv.Itoa(rating),
		strings.Join(found.themes, " "),
	}
}

// idOf names a puzzle by its position, so that a name that was stored never comes to mean another.
func idOf(position duel.Position) string {
	const letters = "abcdefghijkmnpqrstuvwxyz" // without those that look like digits
	id := make([]byte, 6)
	key := position.Key()
	for i := range id {
		id[i] = letters[key%uint64(len(letters))]
		key /= uint64(len(letters))
	}
	return string(id)
}

func (m *Miner[P]) ids(from P, line []Move) []string {
	ids := make([]string, len(line))
	for ply, p := range positions(m.game, from, line)[:len(line)] {
		ids[ply] = m.game.ID(p, line[ply])
	}
	return ids
}

func writeRow(out io.Writer, fields ...string) error {
	return csv.NewWriter(out).WriteAll([][]string{fields})
}
