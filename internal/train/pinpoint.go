package train

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"puzzle-arena/pinpoint"
	"puzzle-arena/pinpoint/builder"
)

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
	data := wordData(o.Data)
	heeded := Options{Data: o.Data, From: o.From, Steps: o.Steps, Width: o.Width, Seed: o.Seed}
	more := filepath.Join(data, "puzzles", "pinpoint-more.jsonl")
	if _, err := os.Stat(more); errors.Is(err, fs.ErrNotExist) {
		more = ""
	}
	return builder.Build(ctx, builder.Options{
		Words:       filepath.Join(data, "words"),
		WordNet:     wordNetFolder(),
		Puzzles:     filepath.Join(data, "puzzles", "pinpoint.jsonl"),
		MorePuzzles: more,
		Out:         o.Out,
		Tables:      o.From,
		Width:       o.Width,
		Passes:      o.Steps,
		Seed:        o.Seed,
		Progress:    o.Progress,
		Command:     heeded.command(pinpoint.Kind),
	})
}
