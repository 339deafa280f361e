package train

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"puzzle-arena/internal/progress"
)

// usualPuzzles are mined unless --steps says otherwise.
const usualPuzzles = 300

// writePuzzles has a miner write to a file as it goes, so a run that is stopped keeps what it has found.
func writePuzzles(o Options, model, name string, mine func(out io.Writer, count int, report func(int)) error) error {
	if err := os.MkdirAll(o.Out, 0o777); err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(o.Out, name))
	if err != nil {
		return err
	}
	count := cmp.Or(o.Steps, usualPuzzles)
	bar := progress.New(o.Progress, model, 0, count)
	defer bar.Close()

	found := 0
	err = mine(file, count, func(soFar int) {
		found = soFar
		bar.Show(found, "")
	})
	if err == nil && found < count {
		err = fmt.Errorf("the games gave only %d of %d puzzles, which are in %s", found, count, file.Name())
	}
	return errors.Join(err, file.Close())
}
