package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"puzzle-arena/internal/labelled"
	"puzzle-arena/solver"
)

// A cardResult is a line of `solve --json` for a word game.
type cardResult struct {
	Status string
	Puzzle struct {
		Kind      solver.Kind
		Length    int
		Clues     []string
		Ends      string
		Known     []string
		KnownEnds []string `json:"known_ends"`
	}
	Entries   struct{ Wrong []string }
	Uncertain []struct{ Word string }
	Error     string
}

var (
	// emoji matches pictures, with the joiners and selectors between them, and brackets that hold nothing else.
	emoji = regexp.MustCompile(`\((?:[\x{2190}-\x{2BFF}\x{1F000}-\x{E007F}\x{FE0F}\x{200D}]|,? )+\)|` +
		`[\x{2190}-\x{2BFF}\x{1F000}-\x{E007F}\x{FE0F}\x{200D}]`)
	blank      = regexp.MustCompile(`_+`)
	plainForms = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'",
		"–", "-", "—", "-", "…", "...", "( ", "(", " )", ")")
)

// asRead spells clues as the reader is to: without emoji, with plain quotes and dashes, and with blanks of one length.
// Case, accents, spaces and all other punctuation stay.
func asRead(clues []string) (spelled []string) {
	for _, clue := range clues {
		clue = blank.ReplaceAllString(emoji.ReplaceAllString(clue, " "), "___")
		clue = plainForms.Replace(strings.Join(strings.Fields(clue), " "))
		if clue != "" {
			spelled = append(spelled, clue)
		}
	}
	return spelled
}

// A cardTally counts how the pictures of one word game were read.
type cardTally struct {
	pictures, told      int // the latter as the right game, or as none
	clues, exact        int
	doubted, silent     int // exact clues with an unsure word, and the others without one
	entries, entriesMet int // rows of letters, or tried guesses
	madeUp              int // entries that were read, and are not there
}

// add counts one picture, and returns what was misread of it.
func (t *cardTally) add(kind solver.Kind, want cardLabel, got cardResult) (misses []string) {
	t.pictures++
	wanted := asRead(want.Clues)
	if len(wanted) == 0 {
		kind = ""
	}
	if got.Puzzle.Kind == kind && got.Puzzle.Length == want.Length {
		t.told++
	} else {
		misses = append(misses, fmt.Sprintf("read as %q of length %d %s", got.Puzzle.Kind, got.Puzzle.Length, got.Error))
	}

	read := asRead(append(got.Puzzle.Clues, got.Puzzle.Ends))
	for i, clue := range wanted {
		t.clues++
		isRead := i < len(read)
		isDoubted := !isRead || slices.ContainsFunc(got.Uncertain, func(doubt struct{ Word string }) bool {
			return slices.Contains(strings.Fields(read[i]), doubt.Word)
		})
		switch {
		case isRead && read[i] == clue:
			t.exact++
			t.doubted += either(isDoubted, 1, 0)
		case isRead:
			t.silent += either(isDoubted, 0, 1)
			misses = append(misses, fmt.Sprintf("%q read as %q%s", clue, read[i], either(isDoubted, "", ", SILENT")))
		default:
			misses = append(misses, fmt.Sprintf("%q not read", clue))
		}
	}
	entries := slices.Concat(withLetters(slices.Concat(got.Puzzle.Known, got.Puzzle.KnownEnds)), got.Entries.Wrong)
	return append(misses, t.addEntries(slices.Concat(want.Letters, want.Tried), entries)...)
}

func (t *cardTally) addEntries(want, got []string) (misses []string) {
	met := 0
	for _, entry := range want {
		if slices.ContainsFunc(got, func(read string) bool { return strings.EqualFold(read, entry) }) {
			met++
		}
	}
	t.entries += len(want)
	t.entriesMet += met
	t.madeUp += len(got) - met
	if met < max(len(want), len(got)) {
		return []string{fmt.Sprintf("the entries %q read as %q", want, got)}
	}
	return nil
}

const cardHeadings = "game\tpictures\ttold\tclues\texact\t%\texact, doubted\twrong, silent\t" +
	"entries\tread\tmisread\t\n"

// scoreCards prints the misses of one word game, and returns its row of the table.
func scoreCards(
	ctx context.Context, w io.Writer, program, folder string, g game, labels []labelled.Label,
) (row string, err error) {
	output, err := runSolve(ctx, program, folder, g, labels)
	if err != nil {
		return "", err
	}
	results := json.NewDecoder(bytes.NewReader(output))
	var t cardTally
	for _, l := range labels {
		var want cardLabel
		var got cardResult
		if err := json.Unmarshal(l.Entries, &want); err != nil {
			return "", err
		}
		if err := results.Decode(&got); err != nil {
			return "", fmt.Errorf("the result for %s: %w", l.File, err)
		}
		if misses := t.add(g.kind, want, got); len(misses) > 0 {
			fmt.Fprintf(w, "%s (%s)\n    %s\n", l.File, strings.Join(l.Tags, " "), strings.Join(misses, "; "))
		}
	}
	percent := 100 * float64(t.exact) / float64(max(t.clues, 1))
	return fmt.Sprintf("%s\t%d\t%d\t%d\t%d\t%.1f\t%d\t%d\t%d\t%d\t%d\t\n", g.kind, t.pictures, t.told,
		t.clues, t.exact, percent, t.doubted, t.silent, t.entries, t.entriesMet, t.madeUp), nil
}
