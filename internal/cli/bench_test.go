package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzle-arena/internal/contest"
)

func TestTheRulesFinishNoPuzzleBeyondThem(t *testing.T) {
	const line = "bench --json --game patches --count 10 --methods rules,exact --beyond-rules"
	rows := decodeLines[contest.Score](t, call(t, "", strings.Fields(line)...).out)
	if len(rows) != 2 || rows[0].Solved != 0 || rows[1].Solved != 10 {
		t.Errorf("the rules and the exact solver score %+v", rows)
	}
}

func TestBenchTellsAMisreadPictureFromItsLabel(t *testing.T) {
	const testdata = "../labelled/testdata"
	labels, err := os.ReadFile(filepath.Join(testdata, "labels.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	first, _, _ := strings.Cut(string(labels), "\n")
	file := decodeLines[struct{ File string }](t, first)[0].File
	picture, err := os.ReadFile(filepath.Join(testdata, file))
	if err != nil {
		t.Fatal(err)
	}

	folder := t.TempDir()
	for name, content := range map[string]string{
		"a.png": string(picture),
		"labels.jsonl": strings.Replace(first, file, "a.png", 1) + `
{"file": "a.png", "puzzle": null, "board": null}
{"file": "a.png", "puzzle": {"kind": "pinpoint", "clues": ["Poker"]}}`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got := call(t, "", "bench", "pictures", folder)
	if !strings.Contains(got.out, "1 of 3 read exactly") || !strings.Contains(got.out, "2 silently wrong") {
		t.Errorf("%+v", got)
	}
	if got := call(t, "", "bench", "pictures", t.TempDir()); !strings.Contains(got.errOut, "labels") {
		t.Errorf("a folder without labels gives %+v", got)
	}
}

func TestBenchCountsOnlyTheTacticsThatAreSolved(t *testing.T) {
	const backRank = "6k1/5ppp/8/1p6/8/8/8/R5K1 b - - 0 1"
	table := fileWith(t, "PuzzleId,FEN,Moves,Rating,Themes\n"+
		"a,"+backRank+",b5b4 a1a8,600,mateIn1\n"+
		"b,"+backRank+",h7h6 a1a7,600,short\n")
	if got := call(t, "", "bench", "tactics", "chess", table); !strings.Contains(got.out, "solves 1 of 2") {
		t.Errorf("%+v", got)
	}
	if got := call(t, "", "bench", "tactics", "chess", table, "--player", "me"); got.status != exitWrongCall {
		t.Errorf("an unknown player gives %+v", got)
	}
}
