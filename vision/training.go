package vision

import (
	"context"
	"math/rand/v2"

	"puzzle-arena/nn"
	"puzzle-arena/vision/internal/locate"
	"puzzle-arena/vision/internal/readers"
	"puzzle-arena/vision/internal/render"
	"puzzle-arena/vision/internal/text"
	"puzzle-arena/vision/internal/training"
)

// A Lesson is a training task: one of the reader's networks, with the rendered pictures that it learns from.
type Lesson struct {
	Name, About string
	Spec        nn.Spec
	Steps       int
	// Open loads the installed fonts and piece sets. The batches that it then
	// offers for a seed depend on that and on their arguments alone.
	Open func(context.Context) (func(seed uint64) func(rng *rand.Rand, step int) (nn.Batch, error), error)
}

// Lessons lists the training tasks of the reader's networks.
func Lessons() []Lesson {
	var lessons []Lesson
	var grids, tiles [][]render.Painter
	for _, reader := range readers.All {
		lessons = append(lessons, lessonOf(reader.Task()))
		if reader.Loose() {
			tiles = append(tiles, reader.Painters())
		} else {
			grids = append(grids, reader.Painters())
		}
	}
	reading := Lesson{Name: text.ModelName, About: text.About, Spec: text.Spec, Steps: text.Steps, Open: text.Examples}
	return append(lessons, lessonOf(locate.Task(grids)), lessonOf(locate.TilesTask(tiles, grids)), reading)
}

func lessonOf(task training.Task) Lesson {
	return Lesson{Name: task.Name, About: task.About, Spec: task.Spec, Steps: task.Steps, Open: task.Open}
}
