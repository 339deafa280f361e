package guess

import (
	"puzzle-arena/pinpoint/internal/rank"
	"puzzle-arena/pinpoint/internal/table"
)

// The ranker's themes.
const (
	follows    = iota // "poker face"
	leads             // "headache"
	category          // Mars is a planet
	associated        // turtles have shells
)

// Layout is the shape of the ranker's weights.
var Layout = rank.Layout{Features: featureCount, Kinds: kinds, Traits: wordTraitCount + puzzleTraitCount}

// Priors say what the weights would be by common sense. A few hundred puzzles
// cannot place so many weights alone: they move those that they bear on.
func Priors() []rank.Prior {
	priors := make([]rank.Prior, Layout.Size())
	for i := range priors {
		priors[i].Deviation = 0.3
	}
	set := func(weight int, mean, deviation float64) {
		priors[weight] = rank.Prior{Mean: mean, Deviation: deviation}
	}
	for f := range int(families) {
		for measure, mean := range [measures]float64{strength: 2.5, reach: -0.7, pluralWord: -0.5, formOfWord: -0.5} {
			set(familyWeights+f*measures+measure, mean, 0.5)
		}
	}
	set(familyWeights+int(counted)*measures+strength, 4, 0.5)
	set(familyWeights+int(mention)*measures+present, -0.7, 0.5)
	for measure, mean := range [viewMeasures]float64{
		otherNumber: -1, rootVerb: -1, headWord: -1, otherWord: -1.3, inAside: -1.3, lookalike: -3,
		viewWeight: 0.5, partOfKnown: -0.7, lookalikeCosine: 0.7,
	} {
		set(viewWeights+measure, 1.3*mean, 0.5)
		set(viewWeights+viewMeasures+measure, mean, 0.5)
	}
	for _, kind := range []int{likeness, company} {
		set(kindWeights+kind, -4, 0.5)
		set(strengthWeights+kind, 1.5, 0.5)
	}
	for trait := range Layout.Traits {
		set(Layout.Trait(trait), 0, 0.25)
	}
	set(Layout.Trait(inClueTrait), -2, 0.7)
	for theme := range rank.Themes {
		set(Layout.Gain(theme), 1, 0.15)
		set(Layout.Saturation(theme), 0.4, 0.15)
		for kind := range kinds {
			set(Layout.Affinity(theme, kind), affinity(theme, kind), 0.3)
		}
		for trait := range Layout.Traits {
			set(Layout.ThemeTrait(theme, trait), 0, 0.15)
			if trait == 0 || trait >= wordTraitCount {
				set(Layout.ThemeTrait(theme, trait), 0, 0.5)
			}
		}
	}
	return priors
}

// affinity is the logarithm of what a kind of evidence should be worth under a theme.
func affinity(theme, kind int) float64 {
	if kind >= table.Channels {
		return 0
	}
	channel := table.Channel(kind)
	relation := channel.Relation()
	isClass := !channel.IsBackward() && (familyOf(relation) == class && relation != table.Has || relation == table.IsA || relation == table.Lead)
	switch {
	case theme == follows || theme == leads:
		if relation.IsPhrase() && channel.IsBackward() == (theme == leads) {
			return 0.7
		}
		return -2.5
	case theme == category && isClass:
		return 0.7
	case relation.IsPhrase():
		return -1.5
	case theme == category:
		return -0.7
	}
	return 0
}
