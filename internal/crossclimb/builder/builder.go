// Package builder makes the Crossclimb tables, and fits and measures the ranker that goes with them.
package builder

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"puzzle-arena/internal/crossclimb"
	"puzzle-arena/internal/crossclimb/compile"
	"puzzle-arena/internal/words/output"
	"puzzle-arena/internal/words/source"
	"puzzle-arena/resources"
)

// The files of a build.
const (
	TablesFile   = "crossclimb-tables.bin"
	RankerFile   = "crossclimb-ranker.json"
	manifestFile = "crossclimb.json"
	licenceFile  = "crossclimb-LICENSE"
)

// Options say what to build from.
type Options struct {
	Words   string // the folder of word files
	WordNet string // the folder of WordNet's database
	Puzzles string // the JSON Lines file of puzzles that the ranker is fitted on
	Out     string // the folder for the results
	// Tables, if set, is a file of tables built before: only the ranker is then fitted.
	Tables string

	Seed     uint64
	Command  string    // for the manifest
	Progress io.Writer // gets a line for each stage, and then the figures
}

// A manifest records how a solver was made and how it fared.
type manifest struct {
	Name           string `json:"name"`
	Command        string `json:"command"`
	Bytes          int    `json:"table_bytes"`
	CrossValidated report `json:"cross_validated"`
}

type build struct {
	Options
	output.Output
}

// Build writes the files that crossclimb.NewSolver takes.
func Build(ctx context.Context, options Options) error {
	b := build{Options: options, Output: output.New(options.Out, options.Progress)}
	// The puzzles are read first only so that a bad file fails at once; the tables never see them.
	examples, err := readExamples(ctx, b.Puzzles)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(b.Out, 0o755); err != nil {
		return err
	}
	tables, err := b.tables(ctx)
	if err != nil {
		return err
	}
	library, err := crossclimb.OpenLibrary(tables)
	if err != nil {
		return err
	}
	b.Stage("reading the puzzles' clues")
	if err := readClues(ctx, library, examples, b.Seed); err != nil {
		return err
	}
	b.Stage("cross-validating the ranker")
	model, figures, err := fitAndMeasure(ctx, examples, b.Seed)
	if err != nil {
		return err
	}
	ranker, err := json.Marshal(model)
	if err != nil {
		return err
	}
	about := manifest{Name: crossclimb.Kind, Command: b.Command, Bytes: len(tables), CrossValidated: figures}
	record, err := json.MarshalIndent(about, "", "  ")
	if err != nil {
		return err
	}
	b.Stage(fmt.Sprintf("done: %.1f MB of tables, in %s\n\n%s", float64(len(tables))/1e6, b.Out, figures))
	files := map[string][]byte{
		TablesFile:   tables,
		RankerFile:   append(ranker, '\n'),
		manifestFile: append(record, '\n'),
		licenceFile:  []byte(resources.CrossclimbLicense),
	}
	for name, data := range files {
		if err := b.Save(name, data); err != nil {
			return err
		}
	}
	return nil
}

func (b build) tables(ctx context.Context) ([]byte, error) {
	if b.Tables != "" {
		return os.ReadFile(b.Tables)
	}
	b.Stage("reading the dictionaries")
	library, err := source.Read(ctx, b.Words, b.WordNet)
	if err != nil {
		return nil, err
	}
	b.Stage("gathering definitions and phrases")
	return compile.Tables(ctx, library, resources.CrossclimbLicense)
}
