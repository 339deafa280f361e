package vision

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"testing"

	"puzzle-arena/nn"
)

func TestEmbeddedNetworksHaveTheShapeThatTrainingGives(t *testing.T) {
	for _, task := range Lessons() {
		net, err := nn.EmbeddedConvNet(task.Name)
		if err != nil || !reflect.DeepEqual(net.Spec(), task.Spec) {
			t.Errorf("%s must be trained again: %v", task.Name, err)
		}
	}
}

// missingPackage matches the one failure that is no fault of the code.
var missingPackage = regexp.MustCompile(`the Debian package \S+: install it$`)

// Training resumes exactly only if a batch does not depend on those made before it.
// The tests of the packages training, readers and locate check the parts of this that need nothing installed.
func TestABatchDependsOnItsStepAlone(t *testing.T) {
	const seed = 7
	batches, err := Lessons()[0].Open(t.Context())
	if err != nil && missingPackage.MatchString(err.Error()) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}

	lastOf := func(steps ...int) (batch nn.Batch) {
		next := batches(seed)
		for _, step := range steps {
			batch, err = next(rand.New(rand.NewPCG(seed, uint64(step))), step)
			if err != nil {
				t.Fatal(err)
			}
		}
		return batch
	}
	if !reflect.DeepEqual(lastOf(3, 4, 5), lastOf(5)) {
		t.Error("step 5 differs after a restart")
	}
}
