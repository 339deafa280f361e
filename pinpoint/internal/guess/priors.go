package guess

import (
	"puzzle-arena/internal/words/rank"
	"puzzle-arena/internal/words/table"
)

// The ranker's themes.
const (
	follows    = iota // "poker face"
	leads             // "headache"
	category          // Mars is a planet
	associated        // turtles have shells
)

// Layout is the shape of the ranker's weights.
var Layout = rank.Layout{Features: featureCount, Kinds: kinds, Traits: firstPuzzleTrait + puzzleTraitCount}

// Priors say what the weights would be by common sense. A few hundred puzzles
// cannot place so many weights alone: they move those that they bear on.
func Priors() []rank.Prior {
	priors := make(priorList, Layout.Size())
	for i := range priors {
		priors[i].Deviation = usual
	}
	priors.setLinks()
	priors.setLookups()
	for _, kind := range []int{similarity, cooccurrence} { // the evidence of last resort
		priors.set(kindWeights+kind, -4, loose)
		priors.set(strengthWeights+kind, 1.5, loose)
	}
	for _, kind := range indirectKinds { // worth less than a link
		priors.set(kindWeights+kind, -2.5, loose)
		priors.set(strengthWeights+kind, 1, loose)
	}
	for trait := range Layout.Traits {
		priors.set(Layout.Trait(trait), 0, firm)
	}
	priors.set(Layout.Trait(inClueTrait), -2, loosest) // a word of a clue is seldom the answer
	for theme := range rank.Themes {
		priors.setTheme(theme)
	}
	return priors
}

// The priors' standard deviations: how far the puzzles may move a weight.
const (
	tight   = 0.15
	firm    = 0.25
	usual   = 0.3
	loose   = 0.5
	loosest = 0.7
)

type priorList []rank.Prior

func (p priorList) set(weight int, mean, deviation float64) {
	p[weight] = rank.Prior{Mean: mean, Deviation: deviation}
}

// setLinks makes a link worth more the stronger it is, and less the more terms link to its word.
func (p priorList) setLinks() {
	means := [measures]float64{strength: 2.5, reach: -0.7, pluralWord: -0.5, formOfWord: -0.5}
	for f := range int(families) {
		for measure, mean := range means {
			p.set(familyWeights+f*measures+measure, mean, loose)
		}
	}
	p.set(familyWeights+int(counted)*measures+strength, 4, loose)
	p.set(familyWeights+int(mention)*measures+present, -0.7, loose)
}

// setLookups makes a link worth less the further its term is from the clue as written.
func (p priorList) setLookups() {
	const phraseFactor = 1.3 // a phrase depends more on the exact words than a meaning does
	means := [lookupMeasures]float64{
		otherNumber:     -1,
		rootVerb:        -1,
		headWord:        -1,
		otherWord:       -1.3,
		inAside:         -1.3,
		neighbour:       -3,
		framed:          -0.5,
		lookupWeight:    0.5,
		partOfKnown:     -0.7,
		neighbourCosine: 0.7,
	}
	for measure, mean := range means {
		p.set(lookupWeights+measure, phraseFactor*mean, loose)
		p.set(lookupWeights+lookupMeasures+measure, mean, loose)
	}
}

func (p priorList) setTheme(theme int) {
	p.set(Layout.Gain(theme), 1, tight)
	p.set(Layout.Saturation(theme), 0.4, tight)
	for kind := range kinds {
		p.set(Layout.Affinity(theme, kind), affinity(theme, kind), usual)
	}
	for trait := range Layout.Traits {
		deviation := tight
		if trait == 0 || trait >= firstPuzzleTrait { // the bias and the puzzle's traits, which choose the theme
			deviation = loose
		}
		p.set(Layout.ThemeTrait(theme, trait), 0, deviation)
	}
}

// affinity is the logarithm of what a kind of evidence should be worth under a theme.
func affinity(theme, kind int) float64 {
	if kind >= table.Channels {
		return 0
	}
	channel := table.Channel(kind)
	relation := channel.Relation()
	switch {
	case theme == follows || theme == leads:
		if relation.IsPhrase() && channel.IsBackward() == (theme == leads) {
			return 0.7
		}
		return -2.5
	case theme == category && namesClass(channel):
		return 0.7
	case relation.IsPhrase():
		return -1.5
	case theme == category:
		return -0.7
	}
	return 0
}

// namesClass reports whether a link says what kind of thing its term is.
func namesClass(channel table.Channel) bool {
	relation := channel.Relation()
	switch {
	case channel.IsBackward(), relation == table.Has:
		return false
	case relation == table.IsA, relation == table.Lead:
		return true
	}
	return familyOf(relation) == class
}
