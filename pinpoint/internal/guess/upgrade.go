package guess

import "puzzle-arena/internal/words/rank"

// upgrade lays out the weights of a ranker of version 1 as today's. It returns nil if their number is wrong.
func upgrade(old []float64) []float64 {
	added := addedWeights()
	if len(old)+len(added) != Layout.Size() {
		return nil
	}
	weights := make([]float64, Layout.Size())
	for i := range weights {
		weight, isAdded := added[i]
		if !isAdded {
			weight, old = old[0], old[1:]
		}
		weights[i] = weight
	}
	return weights
}

// addedWeights are those that version 1 lacks, each with the value at which its feature has no effect.
func addedWeights() map[int]float64 {
	const worthless = -50 // as the logarithm of a piece's worth
	added := map[int]float64{
		lookupWeights + int(framed):                  worthless,
		lookupWeights + lookupMeasures + int(framed): worthless,
	}
	for f := range int(families) {
		added[familyWeights+f*measures+linkCount] = 0
	}
	for _, kind := range indirectKinds {
		added[kindWeights+kind] = worthless
		added[strengthWeights+kind] = 0
		for theme := range rank.Themes {
			added[Layout.Affinity(theme, kind)] = 0
		}
	}
	for trait := wordTraitCount; trait < firstPuzzleTrait; trait++ {
		added[Layout.Trait(trait)] = 0
		for theme := range rank.Themes {
			added[Layout.ThemeTrait(theme, trait)] = 0
		}
	}
	return added
}
