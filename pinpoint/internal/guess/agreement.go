package guess

import (
	"slices"

	"puzzle-arena/internal/words/table"
)

// agreementTraitCount is how many traits say how the clues, taken together, bear on a candidate.
const agreementTraitCount = 9

// agreementTraits tell a word that suits every clue alike from one that suits a few very well.
func (s *Shortlist) agreementTraits(candidate int, own *portrait, centroid []float32) []float32 {
	traits := s.vectorAgreement(&s.tables.Words[own.word], centroid)
	traits = append(traits, linkAgreement(s.links[candidate])...)
	return append(traits, 2*s.sharedClasses(own))
}

// sharedClasses is high for a word that would make a sixth clue, as "Saturn" does beside planets.
func (s *Shortlist) sharedClasses(word *portrait) (sum float32) {
	for _, clue := range s.clues {
		var firmest float32
		for class, weight := range clue.meaning.classes {
			firmest = max(firmest, min(weight, word.classes[class]))
		}
		sum += firmest
	}
	return sum
}

func (s *Shortlist) vectorAgreement(word *table.Word, centroid []float32) []float32 {
	var cosines []float32
	for _, clue := range s.clues {
		if clue.vector != nil {
			cosines = append(cosines, word.In.Dot(clue.vector))
		}
	}
	if len(cosines) == 0 {
		return make([]float32, 4)
	}
	last := len(cosines) - 1
	return []float32{
		5 * (slices.Min(cosines) - 0.2),
		5 * (slices.Max(cosines) - 0.45),
		word.Out.Dot(centroid),
		1.25 * float32(last) * (cosines[last] - cosines[0]), // the game's later clues give more away
	}
}

func linkAgreement(byClue [][]foundLink) []float32 {
	var cluesOf [table.Channels]float32 // how many clues, as a whole, link by each channel
	var whole, linked, all, ofForms float32
	for _, links := range byClue {
		var channels [table.Channels]bool
		before := all
		for _, link := range links {
			if link.lookup.role == neighbour {
				continue
			}
			all++
			ofForms += indicator(link.fromForm)
			if link.lookup.role <= otherNumber && !channels[link.Channel] {
				channels[link.Channel] = true
				cluesOf[link.Channel]++
			}
		}
		whole += indicator(slices.Contains(channels[:], true))
		linked += indicator(all > before)
	}
	clues := float32(len(byClue))
	return []float32{
		(slices.Max(cluesOf[:]) - clues/2) / 1.5,
		indicator(linked == clues) * (clues - 1) / 3,
		(whole - clues/2) / 1.5,
		4 * ofForms / (all + 1), // where most links lead to a form of the word, that form is the better guess
	}
}
