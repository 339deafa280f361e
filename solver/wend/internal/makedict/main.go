// Makedict builds Wend's dictionary. resources/dictionary/README.md gives the command.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"puzzle-arena/internal/lexicon"
)

func main() {
	scowl := flag.String("scowl", "/usr/share/dict/scowl", "the folder of SCOWL's lists")
	cuss := flag.String("cuss", "", "index.js of the npm package cuss")
	naughty := flag.String("naughty", "", "en.json of the npm package naughty-words")
	out := flag.String("out", "resources/dictionary/words.bin", "the file to write")
	flag.Parse()
	if err := run(*scowl, *cuss, *naughty, *out); err != nil {
		fmt.Fprintln(os.Stderr, "makedict:", err)
		os.Exit(1)
	}
}

func run(scowl, cuss, naughty, out string) error {
	if cuss == "" || naughty == "" {
		return errors.New("-cuss and -naughty are needed, or generated puzzles could hold offensive words")
	}
	words, err := readSCOWL(scowl)
	if err != nil {
		return err
	}
	offensive, err := readOffensive(cuss, naughty)
	if err != nil {
		return err
	}
	listed := len(words)
	markInflected(words)
	markOffensive(words, offensive)
	file := lexicon.Build(words)
	fmt.Printf("%s: %d words in %d bytes\n", out, listed, len(file))
	return os.WriteFile(out, []byte(file), 0o644)
}
