package main

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"puzzle-arena/internal/lexicon"
)

func TestRun(t *testing.T) {
	folder := t.TempDir()
	in := func(name string) string { return filepath.Join(folder, name) }
	for name, text := range map[string]string{
		"english-words.10":         "cat\ncats\nat\ncat's\nmark\n",
		"english-words.35":         "café\ndarn\ndarned\n",
		"english-words.95":         "zzz\n",
		"british-words.10":         "colour\n",
		"english-upper.35":         "Mark\nOslo\nNATO\n",
		"english-abbreviations.10": "etc\n",
		"index.js":                 "  darn: 2,\n  cat: 0,\n",
		"en.json":                  `["blast", "two words"]`,
	} {
		if err := os.WriteFile(in(name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := run(folder, in("index.js"), in("en.json"), in("out")); err != nil {
		t.Fatal(err)
	}
	file, _ := os.ReadFile(in("out"))
	graph, err := lexicon.Open(string(file))
	if err != nil {
		t.Fatal(err)
	}
	const level10, level35 = lexicon.Entry(lexicon.Level10), lexicon.Entry(lexicon.Level35)
	want := map[string]lexicon.Entry{
		"CAT": level10, "CATS": level10 | lexicon.Inflected, "MARK": level10, "CAFE": level35,
		"DARN": level35 | lexicon.Offensive, "DARNED": level35 | lexicon.Offensive | lexicon.Inflected,
		"COLOUR": lexicon.Entry(lexicon.Level50), "OSLO": lexicon.Entry(lexicon.Capitalised),
	}
	if got := maps.Collect(graph.Words(lexicon.Capitalised)); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if graph.Entry(graph.Find("BLAST"))&lexicon.Offensive == 0 {
		t.Error("an offensive word outside SCOWL is not flagged")
	}
}
