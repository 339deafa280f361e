package train

import (
	"context"
	"errors"
	"path/filepath"

	"puzzle-arena/internal/crossclimb"
	"puzzle-arena/internal/crossclimb/builder"
)

func init() {
	ownModels[crossclimb.Kind] = []Model{{
		Name:  crossclimb.Kind,
		About: "Crossclimb's tables and ranker; --data holds words/ and puzzles/",
		Build: buildCrossclimb,
	}}
}

func buildCrossclimb(ctx context.Context, o Options) error {
	if o.Data == "" {
		return errors.New("train crossclimb needs --data, a folder that holds words/ and puzzles/crossclimb.jsonl; " +
			"docs/crossclimb.md lists the files")
	}
	data := wordData(o.Data)
	heeded := Options{Data: o.Data, From: o.From, Seed: o.Seed}
	return builder.Build(ctx, builder.Options{
		Words:    filepath.Join(data, "words"),
		WordNet:  wordNetFolder(),
		Puzzles:  filepath.Join(data, "puzzles", "crossclimb.jsonl"),
		Out:      o.Out,
		Tables:   o.From,
		Seed:     o.Seed,
		Progress: o.Progress,
		Command:  heeded.command(crossclimb.Kind),
	})
}
