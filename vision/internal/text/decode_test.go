package text

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/vision/internal/render"
)

// framesOf gives each character a frame that is nearly sure of it, and a blank after.
func framesOf(text string) (f frames) {
	for _, class := range classesOf(text) {
		for _, sure := range []int{class, blank} {
			frame := make([]float32, len(alphabet))
			frame[sure] = 1
			f = append(f, frame)
		}
	}
	return f
}

func TestTheDictionarySettlesAStrokeAndOverrulesNothingElse(t *testing.T) {
	for seen, want := range map[string]string{
		"lodine":             "Iodine",
		"LoII in lllinois":   "Loll in Illinois",
		"Dalmations, 3 Xqzt": "Dalmations, 3 Xqzt",
		"iPhone in a lab":    "iPhone in a lab",
	} {
		chances := framesOf(seen).spellings(true)
		best := slices.Max(slices.Collect(maps.Values(chances)))
		if chances[want] != best {
			t.Errorf("%q gives %v, not %q", seen, chances, want)
		}
	}
}

func TestEmojiAreLeftOutWithTheirBrackets(t *testing.T) {
	for seen, want := range map[string]string{
		"Picture (*)": "Picture", "* Oil (55 *) _": "Oil (55) ___", "**": "", "Flags (*, *)": "Flags",
	} {
		if got := tidy(strings.ReplaceAll(seen, "*", string(render.Emoji))); got != want {
			t.Errorf("%q gives %q, not %q", seen, got, want)
		}
	}
}

func TestABatchDependsOnItsStreamAloneAndKeepsToTheAlphabet(t *testing.T) {
	setter, err := render.InstalledTypesetter()
	if err != nil {
		t.Skip(err)
	}
	first := newBatch(setter, rand.New(rand.NewPCG(1, 1)))
	for seed := range uint64(8) {
		for _, sequence := range newBatch(setter, rand.New(rand.NewPCG(2, seed))).Targets[headName].Sequences {
			if slices.Contains(sequence, -1) {
				t.Errorf("a line has a character that the alphabet lacks: %v", sequence)
			}
		}
	}
	if !reflect.DeepEqual(first, newBatch(setter, rand.New(rand.NewPCG(1, 1)))) {
		t.Error("a batch differs after others were drawn")
	}
}
