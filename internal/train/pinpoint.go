package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"puzzle-arena/pinpoint/builder"
)

// debianWordNet is where the package wordnet-base puts the database.
const debianWordNet = "/usr/share/wordnet"

var pinpointTables = []Model{{
	Name:  "pinpoint",
	About: "Pinpoint's tables and ranker; --data holds words/ and puzzles/, --steps counts passes over the text",
	Build: buildPinpoint,
}}

func buildPinpoint(ctx context.Context, o Options) error {
	if o.Data == "" {
		return errors.New("train pinpoint needs --data, a folder that holds words/ and puzzles/pinpoint.jsonl; docs/pinpoint.md lists the files")
	}
	data := filepath.Clean(o.Data)
	if filepath.Base(data) == "words" {
		data = filepath.Dir(data)
	}
	return builder.Build(ctx, builder.Options{
		Words:   filepath.Join(data, "words"),
		WordNet: cmp.Or(os.Getenv("WNSEARCHDIR"), debianWordNet),
		Puzzles: filepath.Join(data, "puzzles", "pinpoint.jsonl"),
		Out:     o.Out, Tables: o.From, Width: o.Width, Passes: o.Steps, Seed: o.Seed, Progress: o.Progress,
		Command: "puzzle-arena train pinpoint" + flag("data", o.Data) + flag("from", o.From) +
			flag("steps", o.Steps) + flag("width", o.Width) + fmt.Sprint(" --seed ", o.Seed),
	})
}
