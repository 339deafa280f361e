package crossclimb

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"puzzle-arena/internal/crossclimb/evidence"
)

// rememberedClues is enough that typing one clue seldom has the others read again. Each takes a megabyte or two.
const rememberedClues = 24

// A Solver is a set of tables with the model that was fitted to them. It is safe for concurrent use.
type Solver struct {
	library *evidence.Library
	model   *Model

	mutex    sync.Mutex
	readings map[clueKey]*reading
	solves   int
}

type clueKey struct {
	text   string
	length int
	ends   bool
}

type reading struct {
	ranking  *Ranking
	ends     *evidence.Ends
	lastUsed int
}

// NewSolver takes the two files that the builder writes.
func NewSolver(tables, model []byte) (*Solver, error) {
	library, err := OpenLibrary(tables)
	if err != nil {
		return nil, err
	}
	decoded, err := decodeModel(model)
	if err != nil {
		return nil, err
	}
	return &Solver{library: library, model: decoded, readings: map[clueKey]*reading{}}, nil
}

// Solve answers a puzzle from the embedded tables, which the first call loads.
func Solve(ctx context.Context, p Puzzle) (Answer, error) {
	s, err := embedded()
	if err != nil {
		return Answer{}, err
	}
	return s.Solve(ctx, p)
}

// Solve returns the likeliest answer, which has passed [Verify].
func (s *Solver) Solve(ctx context.Context, p Puzzle) (Answer, error) {
	if err := p.Check(); err != nil {
		return Answer{}, err
	}
	clues, err := s.readAll(ctx, p)
	if err != nil {
		return Answer{}, err
	}
	var unknown []string
	grounded := false
	for i, row := range p.Rows {
		understood := clues.Rows[i] != nil && clues.Rows[i].Known
		grounded = grounded || understood || row.Known != ""
		if row.Clue != "" && !understood {
			unknown = append(unknown, "“"+row.Clue+"”")
		}
	}
	if !grounded {
		return Answer{}, fmt.Errorf("no word of %s is known; check the spelling", strings.Join(unknown, ", "))
	}
	answer, err := s.model.Answer(p, clues)
	if err != nil {
		return Answer{}, err
	}
	if len(unknown) > 0 {
		answer.Remark = strings.TrimSpace(answer.Remark + " No word of " + strings.Join(unknown, ", ") + " is known.")
	}
	if err := Verify(p, answer); err != nil {
		return Answer{}, fmt.Errorf("the answer failed its check: %w", err)
	}
	return answer, nil
}

func (s *Solver) readAll(ctx context.Context, p Puzzle) (clues Clues, err error) {
	clues.Shelf, err = s.library.Shelf(p.Length)
	if err != nil {
		return clues, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.solves++
	for _, row := range p.Rows {
		r, err := s.read(ctx, clues.Shelf, clueKey{text: row.Clue, length: p.Length})
		if err != nil {
			return clues, err
		}
		clues.Rows = append(clues.Rows, r.ranking)
	}
	r, err := s.read(ctx, clues.Shelf, clueKey{text: p.Ends, length: p.Length, ends: true})
	clues.Ends = r.ends
	clues.EndRanking = r.ranking
	return clues, err
}

// read ranks the words for a clue, or takes them from the cache. An empty clue has an empty reading.
func (s *Solver) read(ctx context.Context, shelf *evidence.Shelf, key clueKey) (r reading, err error) {
	if key.text == "" || ctx.Err() != nil {
		return r, ctx.Err()
	}
	if known := s.readings[key]; known != nil {
		known.lastUsed = s.solves
		return *known, nil
	}
	var words *evidence.Reading
	if key.ends {
		r.ends, err = shelf.ReadEnds(key.text)
		if err == nil {
			words = r.ends.Reading
		}
	} else {
		words, err = shelf.Read(key.text)
	}
	if err != nil {
		return reading{}, err
	}
	r.ranking = s.model.Rank(words)
	r.lastUsed = s.solves
	s.remember(key, &r)
	return r, nil
}

// remember makes room by dropping the reading that has gone longest unused.
func (s *Solver) remember(key clueKey, r *reading) {
	s.readings[key] = r
	if len(s.readings) <= rememberedClues {
		return
	}
	oldest := key
	for other, known := range s.readings {
		if known.lastUsed < s.readings[oldest].lastUsed {
			oldest = other
		}
	}
	delete(s.readings, oldest)
}
