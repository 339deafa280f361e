package guess

import (
	"math"

	"puzzle-arena/internal/words/table"
)

const (
	// profileLength is how many words a profile keeps.
	profileLength = 200
	// gistLength of them, the first, stand for the whole where each costs a product of vectors.
	gistLength = 30
)

// A profile is the words that a term's meaning links to, the most telling first.
// It relates a clue and a candidate that have no link to each other.
type profile []scoredWord

func newProfile(words []table.Word, lookups []lookup) profile {
	sums := map[int32]float32{}
	for _, v := range lookups {
		if v.role == neighbour {
			continue
		}
		weight := roleWeights[v.role]
		if v.role == otherNumber { // meanings are all filed under the singular
			weight = roleWeights[asWritten]
		}
		for _, link := range v.Links {
			if !link.Channel.Relation().IsPhrase() {
				sums[link.Word] += weight * link.Strength.Value() * rarity(&words[link.Word], link.Channel)
			}
		}
	}
	scored := make([]scoredWord, 0, len(sums))
	for word, sum := range sums {
		if sum > 0 {
			scored = append(scored, scoredWord{word: word, score: sum})
		}
	}
	return append(profile(nil), best(scored, profileLength)...) // a copy, which lets go of the rest
}

func (p profile) gist() profile { return p[:min(len(p), gistLength)] }

// vector is the mean direction of the gist's words, or nil.
func (p profile) vector(words []table.Word) []float32 {
	var sum []float32
	for _, linked := range p.gist() {
		sum = words[linked.word].In.AddTo(sum, linked.score)
	}
	return table.Normalize(sum)
}

// unit scales a profile to length 1 by the roots of its shares, which keeps its first words from outweighing the rest.
func (p profile) unit() profile {
	var total float32
	for _, linked := range p {
		total += linked.score
	}
	unit := make(profile, len(p))
	for i, linked := range p {
		unit[i] = scoredWord{word: linked.word, score: float32(math.Sqrt(float64(linked.score / total)))}
	}
	return unit
}

// classesOf returns the classes that some entries' terms are in, each by how firm and how narrow it is.
func classesOf(words []table.Word, lookups []lookup) map[int32]float32 {
	classes := map[int32]float32{}
	for _, v := range lookups {
		if v.role > otherNumber {
			continue
		}
		for _, link := range v.Links {
			switch link.Channel {
			case table.Hypernym.Forward(), table.Genus.Forward(), table.IsA.Forward(), table.Listed.Forward():
				weight := link.Strength.Value() * rarity(&words[link.Word], link.Channel)
				classes[link.Word] = max(classes[link.Word], weight)
			}
		}
	}
	return classes
}
