package history

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

func (s *historyScreen) chooseExport() {
	s.host.SaveFile("puzzle-arena-"+time.Now().Format(time.DateOnly)+".jsonl", s.export)
}

func (s *historyScreen) export(ctx context.Context, w io.Writer) error {
	store, err := s.host.Store(ctx)
	if err == nil {
		_, err = store.Export(ctx, w)
	}
	return err
}

func (s *historyScreen) chooseImport() { s.host.ChooseFile(s.importFile) }

func (s *historyScreen) importFile(path string) {
	job.Start(s.host.Jobs.NewLane(), "Importing", func(ctx context.Context) (db.Imported, error) {
		return s.readExport(ctx, path)
	}, s.imported)
}

func (s *historyScreen) readExport(ctx context.Context, path string) (db.Imported, error) {
	store, err := s.host.Store(ctx)
	if err != nil {
		return db.Imported{}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return db.Imported{}, err
	}
	defer file.Close()
	return store.Import(ctx, reporting(ctx, file))
}

func (s *historyScreen) imported(done db.Imported, err error) {
	s.searchPrepared = false
	s.host.ResultsChanged()
	added := say.CountAs(done.Added, "entry", "entries")
	counts := fmt.Sprintf("%s added, %d updated, %d here already", added, done.Updated, done.Known)
	switch {
	case errors.Is(err, context.Canceled):
		s.host.Toast.Say(kit.Info, "Importing was stopped. Import the file again to add the rest.")
	case err != nil && done == db.Imported{}:
		s.host.Warn(fmt.Errorf("nothing was imported: %w", err))
	case err != nil:
		s.host.Warn(fmt.Errorf("importing stopped with %s: %w", counts, err))
	default:
		s.host.Toast.Say(kit.Good, "Imported: "+counts+".")
	}
}

// A progressReader tells its job of each further hundredth of a file.
type progressReader struct {
	file       io.Reader
	report     func(fraction float64)
	read, size int64
}

func reporting(ctx context.Context, file *os.File) io.Reader {
	info, err := file.Stat()
	if err != nil || info.Size() == 0 {
		return file
	}
	report := func(fraction float64) { job.Report(ctx, fraction) }
	return &progressReader{file: file, size: info.Size(), report: report}
}

func (r *progressReader) Read(buffer []byte) (int, error) {
	n, err := r.file.Read(buffer)
	before := 100 * r.read / r.size
	r.read += int64(n)
	if 100*r.read/r.size > before {
		r.report(float64(r.read) / float64(r.size))
	}
	return n, err
}
