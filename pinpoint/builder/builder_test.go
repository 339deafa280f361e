package builder_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/pinpoint"
	"puzzle-arena/pinpoint/builder"
)

// The library of these tests is invented, so that it is known which source each link has come from.
const nouns = "blick dax wug fep tufa zorb kiki bouba gorp snarf plim vonk"

func write(t *testing.T, path, text string) {
	data := []byte(text)
	if filepath.Ext(path) == ".gz" {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, err := io.WriteString(packer, text)
		if err := errors.Join(err, packer.Close()); err != nil {
			t.Fatal(err)
		}
		data = packed.Bytes()
	}
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func library(t *testing.T) builder.Options {
	folder := t.TempDir()
	var synsets, filler, puzzles strings.Builder
	for i, noun := range strings.Fields(nouns) {
		pointers := map[string]string{"kiki": "001 @ 00000007 n 0000", "plim": "001 %p 00000011 n 0000"}[noun]
		if pointers == "" {
			pointers = "000"
		}
		fmt.Fprintf(&synsets, "%08d 06 n 01 %s 0 %s | something\n", i, noun, pointers)
		fmt.Fprintf(&filler, "Filler %d\t%s\n", i, strings.Repeat("It has the "+noun+". ", 60))
		const clues = `["blick", "wug", "kiki", "plim", "tufa"]`
		const puzzle = `{"puzzle": {"clues": ` + clues + `}, "accept": [%q], "type": "other"}`
		fmt.Fprintf(&puzzles, puzzle+"\n", noun)
	}
	const story = "There are zorbs such as Quorn, Frell and Tharn. Yark and other feps. We saw the vonks. "
	const definitions = "glorp\tnoun\tA small tufa of some kind.\ntharn\tnoun\tA large zorb of some kind.\n"
	files := map[string]string{
		"data.noun":               "  1 a licence\n" + synsets.String(),
		"simplewiki-1.txt.gz":     filler.String(),
		"enwiki-1.txt.gz":         "Stories\t" + strings.Repeat(story, 10),
		"wiktionary.tsv.gz":       definitions + "snarf\tnoun\t(vulgar) A wug.\n",
		"moby-phrases.txt.gz":     "blick dax\nblick snarf\n",
		"enable.txt.gz":           "gorpwug\n",
		"conceptnet.tsv.gz":       "mib\tAtLocation\tgorp\t3\n",
		"wikipedia-titles.tsv.gz": "Quorn\t3\n",
		"pinpoint.jsonl":          puzzles.String(),
	}
	const emptyFiles = `data.verb data.adj data.adv index.noun index.verb index.adj index.adv
		noun.exc verb.exc adj.exc adv.exc
		simplewiki-2.txt.gz enwiki-2.txt.gz wikipedia-pairs.tsv.gz categories.tsv.gz en_50k.txt.gz`
	for name := range strings.FieldsSeq(emptyFiles) {
		files[name] = ""
	}
	for name, text := range files {
		write(t, filepath.Join(folder, name), text)
	}
	return builder.Options{
		Words:   folder,
		WordNet: folder,
		Puzzles: filepath.Join(folder, "pinpoint.jsonl"),
		Out:     t.TempDir(),
		Width:   8,
		Passes:  2,
	}
}

func build(t *testing.T, options builder.Options) (tables []byte) {
	t.Helper()
	if err := builder.Build(t.Context(), options); err != nil {
		t.Fatal(err)
	}
	tables, err := os.ReadFile(filepath.Join(options.Out, "pinpoint-tables.bin"))
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

func TestEachSourceBecomesAReason(t *testing.T) {
	options := library(t)
	var progress strings.Builder
	options.Progress = &progress
	build(t, options)
	if !strings.Contains(progress.String(), "cross-validation") {
		t.Errorf("no figures were printed:\n%s", &progress)
	}
	guesser, err := pinpoint.Open(options.Out)
	if err != nil {
		t.Fatal(err)
	}
	for clue, want := range map[string]string{
		"Blick": "blick dax",
		"Gorp":  "gorpwug",
		"Kiki":  "Kiki is a kind of bouba",
		"Plim":  "Plim has a vonk",
		"Mib":   "Mib is found in or at gorp",
		"Tharn": "Tharn is a zorb",
		// One source alone does not put a clue in a class.
		"Glorp": "a definition of Glorp mentions “tufa”",
		"Frell": "Frell goes with “zorb”",
		"Yark":  "Yark goes with “fep”",
	} {
		answer, err := guesser.Solve(t.Context(), pinpoint.Puzzle{Clues: []string{clue}})
		hasReason := func(g pinpoint.Guess) bool { return g.Reasons[0] == want }
		if err != nil || !slices.ContainsFunc(answer.Guesses, hasReason) {
			t.Errorf("%s gives %+v, %v; want %q", clue, answer.Guesses, err, want)
		}
		if slices.ContainsFunc(answer.Guesses, func(g pinpoint.Guess) bool { return g.Word == "snarf" }) {
			t.Errorf("%s gives a word that the dictionary calls vulgar", clue)
		}
	}
}

// stopAt cancels a build when its progress names a stage.
type stopAt struct {
	stage  string
	cancel context.CancelFunc
}

func (s stopAt) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte(s.stage)) {
		s.cancel()
	}
	return len(line), nil
}

func TestTheTablesDependNeitherOnThePuzzlesNorOnAnInterruption(t *testing.T) {
	options := library(t)
	want := build(t, options)

	const otherPuzzle = `{"puzzle": {"clues": ["dax", "fep", "zorb", "gorp", "mib"]}, "accept": ["kiki"]}`
	write(t, options.Puzzles, strings.Repeat(otherPuzzle+"\n", 5))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options.Out = t.TempDir()
	options.Progress = stopAt{stage: "pass 2", cancel: cancel}
	if err := builder.Build(ctx, options); !errors.Is(err, context.Canceled) {
		t.Fatalf("an interrupted build gives %v", err)
	}
	var progress strings.Builder
	options.Progress = &progress
	if got := build(t, options); !bytes.Equal(got, want) || strings.Contains(progress.String(), "pass 1") {
		t.Errorf("the tables differ, or the build did not resume:\n%s", &progress)
	}
}

func TestARefitTakesMorePuzzlesAndRecordsWhatMadeItsTables(t *testing.T) {
	options := library(t)
	options.Command = "the first command"
	want := build(t, options)

	refit := builder.Options{
		Tables:      filepath.Join(options.Out, "pinpoint-tables.bin"),
		Puzzles:     options.Puzzles,
		MorePuzzles: options.Puzzles,
		Out:         t.TempDir(),
		Command:     "the second command",
	}
	if !bytes.Equal(build(t, refit), want) {
		t.Error("the tables have changed")
	}
	manifest, err := os.ReadFile(filepath.Join(refit.Out, "pinpoint.json"))
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range []string{`"command": "the second`, `"tables_command": "the first`, `"puzzles": 24`} {
		if !strings.Contains(string(manifest), part) {
			t.Errorf("the manifest lacks %s", part)
		}
	}
}

func TestABadSourceIsNamed(t *testing.T) {
	for name, text := range map[string]string{
		"conceptnet.tsv.gz": "one field",
		"data.noun":         "00000001 06 n 09 short",
		"pinpoint.jsonl":    "{}",
	} {
		options := library(t)
		write(t, filepath.Join(options.Words, name), text)
		if err := builder.Build(t.Context(), options); err == nil || !strings.Contains(err.Error(), name+", line 1") {
			t.Errorf("a bad %s gives %v", name, err)
		}
	}
}
