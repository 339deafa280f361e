package checkers

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"puzzle-arena/internal/progress"
	"puzzle-arena/resources/checkersendings"
	"puzzle-arena/solver/checkers/internal/endings"
)

// EndingsModel names the table of endings.
const EndingsModel = "checkers-endings"

var embeddedEndings = sync.OnceValues(func() (*endings.Table, error) { return endings.Open(checkersendings.Table) })

// An endingsManifest says what a table holds and how it was made.
type endingsManifest struct {
	Name    string `json:"name"`
	Command string `json:"command"`
	Version int    `json:"format_version"`
	Pieces  int    `json:"pieces"`
	endings.Counts
	Bytes  int    `json:"table_bytes"`
	SHA256 string `json:"sha256"`
}

// BuildEndings solves every position of up to five pieces, and writes the table and its manifest into a folder.
// It shows its progress on a writer, which may be nil.
func BuildEndings(ctx context.Context, folder string, shown io.Writer) error {
	return buildEndings(ctx, endings.MaxPieces, folder, shown)
}

func buildEndings(ctx context.Context, pieces int, folder string, shown io.Writer) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	const percent = 100
	bar := progress.New(shown, EndingsModel, 0, percent)
	defer bar.Close()
	table, counts, err := endings.Build(ctx, pieces, func(share float64) { bar.Show(int(share*percent), "") })
	if err != nil {
		return err
	}

	manifest, err := json.MarshalIndent(endingsManifest{
		Name:    EndingsModel,
		Command: "puzzle-arena train " + EndingsModel,
		Version: endings.Version,
		Pieces:  pieces,
		Counts:  counts,
		Bytes:   len(table),
		SHA256:  fmt.Sprintf("%x", sha256.Sum256(table)),
	}, "", "  ")
	if err != nil {
		return err
	}
	path := filepath.Join(folder, EndingsModel)
	if err := os.WriteFile(path+".bin", table, 0o644); err != nil {
		return err
	}
	return os.WriteFile(path+".json", append(manifest, '\n'), 0o644)
}
