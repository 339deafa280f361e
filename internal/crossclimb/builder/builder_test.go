package builder

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzle-arena/internal/crossclimb"
)

// A few made-up lines of each source. WordNet's files are there, and empty.
var sources = map[string]string{
	"wiktionary.tsv.gz": `cord	noun	A thin rope.
fare	noun	The price of a ride.
word	noun	A unit of language.
card	noun	An ace or a queen.
care	verb	To feel concern.
fire	noun	Flames.
wood	noun	Timber.
ward	noun	A room.
firewood	noun	Logs burned as fuel.
worm	noun	(vulgar) A thin rope.`,
	"enable.txt.gz":           "cord\nfare\nword\ncard\ncare\nfire\nwood\nward\nfirewood\nworm",
	"wikipedia-pairs.tsv.gz":  "fire wood\t3",
	"wikipedia-titles.tsv.gz": "Word Card\t9",
	"simplewiki-1.txt.gz":     "Wood\tWood is cut from trees.",
}

func writeSources(t *testing.T, puzzle string) Options {
	folder := t.TempDir()
	files := map[string]string{"puzzles.jsonl": strings.Repeat(puzzle+"\n", folds)}
	const empty = "simplewiki-2.txt enwiki-1.txt enwiki-2.txt moby-phrases.txt categories.tsv conceptnet.tsv"
	for name := range strings.FieldsSeq(empty) {
		files[name+".gz"] = ""
	}
	for _, part := range []string{"noun", "verb", "adj", "adv"} {
		files["data."+part] = ""
		files["index."+part] = ""
		files[part+".exc"] = ""
	}
	for name, text := range sources {
		files[name] = text
	}
	for word := range strings.FieldsSeq(strings.NewReplacer(".", "").Replace(sources["wiktionary.tsv.gz"])) {
		files["en_50k.txt.gz"] += word + " 10\n"
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return Options{Words: folder, WordNet: folder, Puzzles: filepath.Join(folder, "puzzles.jsonl"), Out: t.TempDir()}
}

func labelled(ladder string) string {
	puzzle, _ := json.Marshal(crossclimb.Sample())
	words, _ := json.Marshal(strings.Fields(ladder))
	const form = `{"puzzle":%s,"answer":{"words":["CORD","FARE","WORD","CARD","CARE"],"ladder":%s}}`
	return fmt.Sprintf(form, puzzle, words)
}

func TestABuildMakesASolver(t *testing.T) {
	options := writeSources(t, labelled("FIRE FARE CARE CARD CORD WORD WOOD"))
	if err := Build(t.Context(), options); err != nil {
		t.Fatal(err)
	}
	tables, _ := os.ReadFile(filepath.Join(options.Out, TablesFile))
	ranker, _ := os.ReadFile(filepath.Join(options.Out, RankerFile))
	solver, err := crossclimb.NewSolver(tables, ranker)
	if err != nil {
		t.Fatal(err)
	}
	puzzle := crossclimb.Puzzle{Length: 4, Rows: []crossclimb.Row{{Clue: "Thin rope", Known: "CO.."}}}
	answer, err := solver.Solve(t.Context(), puzzle)
	if err != nil || answer.Rungs[0].Reason != "A thin rope." {
		t.Errorf("the answer is %+v: %v", answer, err)
	}
	puzzle.Rows[0].Known = "...M"
	if answer, err := solver.Solve(t.Context(), puzzle); err == nil {
		t.Errorf("a vulgar word is offered: %v", answer.Words)
	}
}

func TestAPuzzleWithABrokenLadderIsRefusedWithItsLine(t *testing.T) {
	err := Build(t.Context(), writeSources(t, labelled("FIRE FARE CARE CARD CORD WORD FOOD")))
	if err == nil || !strings.Contains(err.Error(), "line 1: FOOD is not one letter from WORD") {
		t.Errorf("the build gives %v", err)
	}
}
