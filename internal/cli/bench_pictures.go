package cli

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"puzzle-arena/internal/labelled"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/progress"
	"puzzle-arena/internal/source"
)

func benchPicturesCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:   "pictures FOLDER…",
		Short: "Measure the reader on labelled pictures",
		Long: `Pictures reads each picture that a folder's labels.jsonl lists, without being told its game.
A line of that file is {"file": NAME, "puzzle": PUZZLE}; a null puzzle should be refused.
It names each miss, and counts those that came with no warning.`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, folders []string) error {
			for _, folder := range folders {
				score, err := e.scorePictures(command.Context(), folder)
				if err != nil {
					return err
				}
				if err := e.printScore(score); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

// A pictureScore is how the pictures of one folder were read.
type pictureScore struct {
	Source   string   `json:"source"`
	Pictures int      `json:"pictures"`
	Exact    int      `json:"exact"`
	Doubted  int      `json:"doubted"` // of the exact ones
	Silent   int      `json:"silent"`  // of the misses
	Misses   []string `json:"misses,omitempty"`
}

func (s pictureScore) String() string {
	summary := fmt.Sprintf("%s: %d of %d read exactly, %d of them with a doubt; %d silently wrong",
		s.Source, s.Exact, s.Pictures, s.Doubted, s.Silent)
	return strings.Join(append([]string{summary}, s.Misses...), "\n  ")
}

func (s *pictureScore) add(want labelled.Label, got labelled.Result) {
	s.Pictures++
	misread := labelled.Misread(want, got)
	if len(misread) > 0 {
		s.Misses = append(s.Misses, want.File+": "+misread[0])
		if !got.Warns() {
			s.Silent++
		}
		return
	}
	s.Exact++
	if len(got.Uncertain) > 0 || len(got.Corrections) > 0 {
		s.Doubted++
	}
}

func (e *env) scorePictures(ctx context.Context, folder string) (pictureScore, error) {
	score := pictureScore{Source: filepath.Base(folder)}
	labels, err := labelled.ReadLabels(folder)
	if err != nil {
		return score, fmt.Errorf("the labels of %s cannot be read: %w", folder, err)
	}
	bar := progress.New(e.errOut, score.Source, 0, len(labels))
	defer bar.Close()
	for i, label := range labels {
		result := pipeline.First(ctx, pipeline.Options{}, source.File(filepath.Join(folder, label.File)))
		if ctx.Err() != nil {
			return score, ctx.Err()
		}
		if result.Picture == nil {
			return score, fmt.Errorf("%s in %s is missing, or is no picture", label.File, folder)
		}
		line, err := jsonLine(result.Report())
		if err != nil {
			return score, err
		}
		results, err := labelled.ReadResults(bytes.NewReader(line))
		if err != nil {
			return score, err
		}
		score.add(label, results[0])
		bar.Show(i+1, "")
	}
	return score, nil
}

func (e *env) printScore(score fmt.Stringer) error {
	if e.json {
		return e.printJSON(score)
	}
	_, err := fmt.Fprintln(e.out, score)
	return err
}
