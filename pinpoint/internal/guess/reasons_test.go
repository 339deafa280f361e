package guess

import (
	"testing"

	"puzzle-arena/internal/words/table"
)

func TestEveryRelationHasAWording(t *testing.T) {
	for channel := range table.Channel(table.Channels) {
		if w := wordings[channel.Relation()]; w.forward == "" || w.clarity <= 0 {
			t.Errorf("relation %d has none", channel.Relation())
		}
	}
}

func TestARankerOfAnotherShapeIsRefused(t *testing.T) {
	for _, text := range []string{`{"version": 1, "weights": [1]}`, `{`} {
		if _, err := DecodeRanker([]byte(text)); err == nil {
			t.Errorf("%s is taken", text)
		}
	}
}
