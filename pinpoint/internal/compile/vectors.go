package compile

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"

	"puzzle-arena/internal/save"
	"puzzle-arena/pinpoint/internal/corpus"
	"puzzle-arena/pinpoint/internal/skipgram"
)

const (
	rarestTrained = 8 // uses in the corpus
	// The learning rate falls in a straight line from firstRate to a thousandth of it.
	firstRate = 0.04
	// A document's subject is the context of all its words, so it is repeated among them.
	subjectEvery = 16
)

// VectorOptions shape the word vectors.
type VectorOptions struct {
	Width, Passes int
	Seed          uint64
}

// Vectors are the skip-gram model with its vocabulary, and its own checkpoint.
type Vectors struct {
	Options VectorOptions
	Terms   []string
	Model   *skipgram.Model
	Done    int // passes
}

// TrainVectors saves a checkpoint after each pass, and resumes from one that
// has the same options and vocabulary.
func TrainVectors(
	ctx context.Context, text *corpus.Corpus, options VectorOptions, checkpoint string, report func(pass int),
) (*Vectors, error) {
	vectors := &Vectors{Options: options}
	rows := make([]int32, len(text.Terms)) // one more than a term's row; 0 for none
	var counts []int
	for id, term := range text.Terms {
		if term.Content && term.Total >= rarestTrained {
			vectors.Terms = append(vectors.Terms, term.Text)
			counts = append(counts, int(term.Total))
			rows[id] = int32(len(counts))
		}
	}
	if len(counts) == 0 {
		return nil, errors.New("the articles are too few to train vectors on")
	}
	if err := vectors.resume(checkpoint); err != nil {
		return nil, err
	}
	for vectors.Done < options.Passes {
		report(vectors.Done + 1)
		if err := vectors.pass(ctx, text, rows, counts); err != nil {
			return nil, err
		}
		vectors.Done++
		if err := vectors.save(checkpoint); err != nil {
			return nil, err
		}
	}
	return vectors, nil
}

func (v *Vectors) pass(ctx context.Context, text *corpus.Corpus, rows []int32, counts []int) error {
	rng := rand.New(rand.NewPCG(v.Options.Seed, uint64(v.Done)+1))
	trainer := skipgram.NewTrainer(v.Model, counts, rng)
	documents := text.Documents()
	var passage []int32
	add := func(id corpus.ID) {
		if row := rows[text.Base(id)]; row > 0 {
			passage = append(passage, row-1)
		}
	}
	for n, d := range rng.Perm(len(documents)) {
		if err := ctx.Err(); err != nil {
			return err
		}
		document := documents[d]
		passage = passage[:0]
		for i := 0; i < len(document.Text); i++ {
			if len(passage)%subjectEvery == 0 {
				add(document.Subject)
			}
			// A phrase stands for its words two times in three, so that both are learnt.
			id := document.Text[i]
			switch {
			case text.Terms[id].Words <= 1:
				add(id)
			case rows[id] > 0 && rng.IntN(3) > 0:
				add(id)
				i += int(text.Terms[id].Words)
			}
		}
		progress := (float32(v.Done) + float32(n)/float32(len(documents))) / float32(v.Options.Passes)
		trainer.Learn(passage, firstRate*(1.001-progress))
	}
	return nil
}

func (v *Vectors) resume(checkpoint string) error {
	v.Model = skipgram.New(len(v.Terms), v.Options.Width, rand.New(rand.NewPCG(v.Options.Seed, 0)))
	file, err := os.Open(checkpoint)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	var saved Vectors
	if err := gob.NewDecoder(file).Decode(&saved); err != nil {
		return fmt.Errorf("%s is damaged; delete it to start again: %w", checkpoint, err)
	}
	if saved.Options == v.Options && slices.Equal(saved.Terms, v.Terms) {
		*v = saved
	}
	return nil
}

func (v *Vectors) save(checkpoint string) error {
	return save.File(checkpoint, func(file io.Writer) error { return gob.NewEncoder(file).Encode(v) })
}
