package train

import (
	"context"
	"math/rand/v2"

	"puzzle-arena/nn"
	"puzzle-arena/vision"
)

const (
	heldOutSeed    = 1 << 40 // far from any seed that somebody would type
	heldOutBatches = 8
	// heldOutSpacing sets the validation batches far apart in their stream, so that they share no picture.
	heldOutSpacing = 100
)

// readerModels lists the networks that read pictures.
func readerModels() []Model {
	var models []Model
	for _, config := range vision.Lessons() {
		models = append(models, Model{
			Name:  config.Name,
			About: config.About,
			Build: func(ctx context.Context, o Options) error { return trainReader(ctx, o, config) },
		})
	}
	return models
}

func trainReader(ctx context.Context, o Options, config vision.Lesson) error {
	examples, err := config.Open(ctx)
	if err != nil {
		return err
	}
	heldOut := make([]nn.Batch, heldOutBatches)
	nextHeldOut := examples(heldOutSeed)
	for i := range heldOut {
		rng := rand.New(rand.NewPCG(heldOutSeed, uint64(i)))
		heldOut[i], err = nextHeldOut(rng, i*heldOutSpacing)
		if err != nil {
			return err
		}
	}

	net, err := nn.NewConvNet(config.Spec, o.Seed)
	if err != nil {
		return err
	}
	job := o.job(nn.Job{
		Name:     config.Name,
		Data:     "pictures from the project's own renderer, with fonts and any chess pieces from Debian's packages",
		Steps:    config.Steps,
		Validate: func() (nn.Figures, error) { return net.Evaluate(heldOut...) },
	})
	_, err = net.Train(ctx, job, examples(o.Seed))
	return err
}
