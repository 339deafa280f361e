package vision

import (
	"context"
	"math/rand/v2"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/lesson"
	"puzzle-arena/vision/internal/locate"
	"puzzle-arena/vision/internal/readers"
)

// A Lesson is one of the reader's networks, with the rendered pictures that it learns from.
type Lesson struct {
	Name, About string
	Spec        nn.Spec
	Steps       int
	// Open loads the installed fonts and piece sets. The batches that it then
	// offers for a seed depend on that and on their arguments alone.
	Open func(context.Context) (func(seed uint64) func(rng *rand.Rand, step int) (nn.Batch, error), error)
}

// Lessons lists the reader's networks.
func Lessons() []Lesson {
	var lessons []Lesson
	var games [][]solver.Kind
	add := func(l lesson.Lesson) { lessons = append(lessons, Lesson{l.Name, l.About, l.Spec, l.Steps, l.Open}) }
	for _, reader := range readers.All {
		add(reader.Lesson())
		games = append(games, reader.Kinds())
	}
	add(locate.Lesson(games))
	return lessons
}
