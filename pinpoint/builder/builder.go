// Package builder makes the Pinpoint tables from dictionaries and Wikipedia,
// and fits and measures the ranker that goes with them.
package builder

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"puzzle-arena/internal/words/output"
	"puzzle-arena/internal/words/source"
	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/compile"
	"puzzle-arena/pinpoint/internal/corpus"
	"puzzle-arena/pinpoint/internal/crossval"
	"puzzle-arena/pinpoint/internal/guess"
	"puzzle-arena/resources"
)

const (
	defaultWidth  = 128
	defaultPasses = 5

	checkpointFile = "pinpoint-vectors.ckpt"
	manifestFile   = "pinpoint.json"
	licenceFile    = "pinpoint-LICENSE"
)

// Options say what to build from. A zero number takes the default.
type Options struct {
	Words   string // the folder of word files
	WordNet string // the folder of WordNet's database
	Puzzles string // the JSON Lines file of puzzles that the ranker is fitted on
	Out     string // the folder for the results
	// MorePuzzles, if set, is a second file like Puzzles.
	MorePuzzles string
	// Tables, if set, is a file of tables built before: only the ranker is then fitted.
	Tables string

	Width, Passes int // of the word vectors
	Seed          uint64
	Command       string    // for the manifest
	Progress      io.Writer // gets a line for each stage, and then the figures
}

// A manifest records how a guesser was made and how it fared.
type manifest struct {
	Name           string          `json:"name"`
	Command        string          `json:"command"`
	TablesCommand  string          `json:"tables_command,omitempty"` // Command, unless that kept older tables
	Words          int             `json:"words_to_guess"`
	Bytes          int             `json:"table_bytes"`
	Weights        int             `json:"ranker_weights"`
	CrossValidated crossval.Report `json:"cross_validated"`
}

type build struct {
	Options
	output.Output
}

// Build writes a guesser that pinpoint.Open can load. An interrupted build resumes its vectors.
func Build(ctx context.Context, options Options) error {
	b := build{Options: options, Output: output.New(options.Out, options.Progress)}
	// The puzzles are read first only so that a bad file fails at once; the tables never see them.
	examples, err := crossval.ReadExamples(ctx, b.Puzzles, b.MorePuzzles)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(b.Out, 0o755); err != nil {
		return err
	}
	data, err := b.tables(ctx)
	if err != nil {
		return err
	}
	tablesCommand := b.tablesCommand(len(data))
	tables, err := table.Open(data)
	if err != nil {
		return err
	}
	if err := b.Save(guess.TablesFile, data); err != nil {
		return err
	}
	if err := b.Save(licenceFile, []byte(resources.PinpointLicense)); err != nil {
		return err
	}
	report, err := b.ranker(ctx, tables, examples)
	if err != nil {
		return err
	}
	record, err := json.MarshalIndent(manifest{
		Name:           "pinpoint",
		Command:        b.Command,
		TablesCommand:  tablesCommand,
		Words:          len(tables.Words),
		Bytes:          len(data),
		Weights:        guess.Layout.Size(),
		CrossValidated: report,
	}, "", "  ")
	if err != nil {
		return err
	}
	megabytes := float64(len(data)) / 1e6
	b.Stage(fmt.Sprintf("done: %d words to guess, %.1f MB of tables, in %s\n\n%s",
		len(tables.Words), megabytes, b.Out, report))
	return b.Save(manifestFile, append(record, '\n'))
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
	b.Stage("reading the articles")
	text, err := corpus.Read(ctx, library)
	if err != nil {
		return nil, err
	}
	shape := compile.VectorOptions{
		Width:  cmp.Or(b.Width, defaultWidth),
		Passes: cmp.Or(b.Passes, defaultPasses),
		Seed:   b.Seed,
	}
	vectors, err := compile.TrainVectors(ctx, text, shape, filepath.Join(b.Out, checkpointFile), func(pass int) {
		b.Stage(fmt.Sprintf("word vectors, pass %d of %d", pass, shape.Passes))
	})
	if err != nil {
		return nil, err
	}
	return compile.Tables(ctx, library, text, vectors, b.Stage)
}

// tablesCommand is what made the tables. Of those built before, only a manifest beside them can tell.
func (b build) tablesCommand(size int) string {
	if b.Tables == "" {
		return b.Command
	}
	var earlier manifest
	data, err := os.ReadFile(filepath.Join(filepath.Dir(b.Tables), manifestFile))
	if err != nil || json.Unmarshal(data, &earlier) != nil || earlier.Bytes != size {
		return ""
	}
	return earlier.TablesCommand
}

func (b build) ranker(ctx context.Context, tables *table.Table, examples []crossval.Example) (crossval.Report, error) {
	b.Stage("gathering the puzzles' candidates")
	trials, err := crossval.New(ctx, tables, examples, b.Seed)
	if err != nil {
		return crossval.Report{}, err
	}
	b.Stage("cross-validating the ranker")
	report, err := trials.CrossValidate(ctx)
	if err != nil {
		return report, err
	}
	ranker, err := trials.Ranker(ctx)
	if err != nil {
		return report, err
	}
	data, err := ranker.Encode()
	if err != nil {
		return report, err
	}
	return report, b.Save(guess.RankerFile, append(data, '\n'))
}
