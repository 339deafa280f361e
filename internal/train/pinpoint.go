package train

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"puzzle-arena/pinpoint"
	"puzzle-arena/pinpoint/builder"
)

// debianWordNet is where the package wordnet-base puts the database.
const debianWordNet = "/usr/share/wordnet"

func init() {
	ownModels[pinpoint.Kind] = []Model{{
		Name:  pinpoint.Kind,
		About: "Pinpoint's tables and ranker; --data holds words/ and puzzles/, --steps counts passes over the text",
		Build: buildPinpoint,
	}}
}

func buildPinpoint(ctx context.Context, o Options) error {
	if o.Data == "" {
		return errors.New("train pinpoint needs --data, a folder that holds words/ and puzzles/pinpoint.jsonl; " +
			"docs/pinpoint.md lists the files")
	}
	data := filepath.Clean(o.Data)
	if filepath.Base(data) == "words" {
		data = filepath.Dir(data)
	}
	heeded := Options{Data: o.Data, From: o.From, Steps: o.Steps, Width: o.Width, Seed: o.Seed}
	return builder.Build(ctx, builder.Options{
		Words:    filepath.Join(data, "words"),
		WordNet:  cmp.Or(os.Getenv("WNSEARCHDIR"), debianWordNet),
		Puzzles:  filepath.Join(data, "puzzles", "pinpoint.jsonl"),
		Out:      o.Out,
		Tables:   o.From,
		Width:    o.Width,
		Passes:   o.Steps,
		Seed:     o.Seed,
		Progress: o.Progress,
		Command:  heeded.command(pinpoint.Kind),
	})
}
