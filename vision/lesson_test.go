package vision

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"puzzle-arena/nn"
)

func TestEmbeddedReadersHaveTheShapeOfTheirLessons(t *testing.T) {
	for _, lesson := range Lessons() {
		net, err := nn.EmbeddedConvNet(lesson.Name)
		if err != nil || !reflect.DeepEqual(net.Spec(), lesson.Spec) {
			t.Errorf("%s must be trained again: %v", lesson.Name, err)
		}
	}
}

// Training resumes exactly only if a batch does not depend on those made before it.
func TestABatchDependsOnItsStepAlone(t *testing.T) {
	examples, err := Lessons()[0].Open(t.Context())
	if err != nil {
		t.Skip(err)
	}
	last := func(steps ...int) (batch nn.Batch) {
		next := examples(7)
		for _, step := range steps {
			if batch, err = next(rand.New(rand.NewPCG(7, uint64(step))), step); err != nil {
				t.Fatal(err)
			}
		}
		return batch
	}
	straight, resumed := last(3, 4, 5), last(5)
	if !slices.Equal(straight.Input.Data, resumed.Input.Data) || !reflect.DeepEqual(straight.Targets, resumed.Targets) {
		t.Error("step 5 differs after a restart")
	}
}
