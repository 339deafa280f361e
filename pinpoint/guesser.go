package pinpoint

import (
	"os"
	"path/filepath"
	"strings"
	"sync"

	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/guess"
	built "puzzle-arena/resources/pinpoint"
)

// rememberedClues is enough that typing one clue never has the others looked up again.
const rememberedClues = 64

// A Guesser is a set of tables with the ranker that was fitted to them.
type Guesser struct {
	tables *guess.Library
	ranker guess.Ranker

	mutex sync.Mutex
	clues map[string]*guess.Clue
}

var embedded = sync.OnceValues(func() (*Guesser, error) { return newGuesser(built.Tables, built.Ranker) })

// Open loads the guesser that the builder wrote into a folder.
func Open(folder string) (*Guesser, error) {
	tables, err := os.ReadFile(filepath.Join(folder, guess.TablesFile))
	if err != nil {
		return nil, err
	}
	ranker, err := os.ReadFile(filepath.Join(folder, guess.RankerFile))
	if err != nil {
		return nil, err
	}
	return newGuesser(tables, ranker)
}

func newGuesser(tableData, rankerData []byte) (*Guesser, error) {
	tables, err := table.Open(tableData)
	if err != nil {
		return nil, err
	}
	ranker, err := guess.DecodeRanker(rankerData)
	if err != nil {
		return nil, err
	}
	return &Guesser{tables: guess.NewLibrary(tables), ranker: ranker, clues: map[string]*guess.Clue{}}, nil
}

// read looks a clue up, or takes it from the cache.
func (g *Guesser) read(text string) (*guess.Clue, error) {
	g.mutex.Lock()
	clue := g.clues[text]
	g.mutex.Unlock()
	if clue != nil {
		return clue, nil
	}
	clue, err := guess.ReadClue(g.tables, text)
	if err != nil {
		return nil, err
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if len(g.clues) >= rememberedClues {
		clear(g.clues)
	}
	g.clues[text] = clue
	return clue, nil
}

// isPhrase reports whether a dictionary or an encyclopedia has the words as one term.
// Damaged tables know none; solving then says what is wrong.
func isPhrase(words []string) bool {
	g, err := embedded()
	if err != nil {
		return false
	}
	for _, form := range [][]string{words, english.TrimDeterminer(words)} {
		term := strings.Join(form, " ")
		for _, term := range append(english.Singulars(term), term) {
			entry, _ := g.tables.Find(term)
			if entry != nil && (entry.Headword || len(form) == 1) {
				return true
			}
		}
	}
	return false
}
