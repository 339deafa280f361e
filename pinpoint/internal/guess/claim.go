package guess

import (
	"slices"
	"strings"

	"puzzle-arena/internal/words/table"
)

// A claim is a link that is about to be put into words. The ranker gains even from a garbled link,
// but a reason must be true: where the tables do not bear a claim out, a weaker one is made.
type claim struct {
	foundLink
	clue   *Clue
	word   *table.Word
	others []foundLink // from the same clue to the same candidate
}

const (
	// leastFirm is above the 0.4 of a ConceptNet fact with one vote, and leaves out WordNet's rare senses.
	leastFirm = 0.55
	// leastPlain is that of a part which one source alone must have: under it come substances and rare senses.
	leastPlain = 0.75
	// leastSecond is above the 0.2 of a "such as" that was seen once, which bears nothing out.
	leastSecond = 0.28
	// countable is the share of plurals that tells a thing (a shell) from a substance (steel, water).
	countable = 0.1
)

// supported returns the claim's own channel if it holds, and otherwise one that says less.
func (c claim) supported() table.Channel {
	switch {
	case c.holds():
		return c.Channel
	case c.Channel == table.Genus.Forward():
		return table.Sense.Forward() // the definition does mention the word
	}
	return table.Associated.Forward()
}

func (c claim) holds() bool {
	isFirm := c.Strength.Value() >= leastFirm
	switch c.Channel.Relation() {
	case table.Compound, table.Fragment: // "The table" is not in "settable"
		return len(c.clue.words) == 1 && c.lookup.role <= otherNumber || c.lookup.Term == strings.Join(c.clue.words, "")
	case table.Hypernym:
		if c.Channel.IsBackward() {
			return isNoun(c.word) && isFirm && c.isOfWholeClue()
		}
		return isNoun(c.word) && (isFirm || c.hasSecondSource())
	case table.Genus, table.Example, table.IsA: // these take a garden tool for a garden
		return isNoun(c.word) && !c.Channel.IsBackward() && c.hasSecondSource()
	case table.Has, table.Owns: // the sources also file members, and what a thing is made of, as parts
		return isFirm && c.hasFittingNoun() && !c.hasSecondSource()
	case table.FoundAt:
		return isFirm && isNoun(c.word)
	case table.Property:
		return isFirm && !c.Channel.IsBackward() && c.word.Traits.AdjectiveSenses > 0
	}
	return true
}

func (c claim) isOfWholeClue() bool { return c.lookup.role <= otherNumber }

// hasFittingNoun reports whether the word can be had as a part, or, backwards, can have parts.
func (c claim) hasFittingNoun() bool {
	if c.Channel.IsBackward() {
		return isNoun(c.word)
	}
	traits := c.word.Traits
	if traits.NounSenses == 0 || traits.Plurals < countable || withArticle(c.word) == c.word.Name {
		return false
	}
	isPlain := c.Strength.Value() >= leastPlain && traits.AdjectiveSenses == 0 // not "a plastic"
	return isPlain || c.isEchoedBy(table.Has, table.Owns)
}

// hasSecondSource reports whether a link of another relation puts the same term in the word's class.
func (c claim) hasSecondSource() bool {
	return c.isEchoedBy(table.Hypernym, table.Genus, table.Example, table.IsA, table.Listed, table.Qualified)
}

// isEchoedBy reports whether one of some relations, other than the claim's, leads from the same term to the word.
func (c claim) isEchoedBy(relations ...table.Relation) bool {
	return slices.ContainsFunc(c.others, func(other foundLink) bool {
		relation := other.Channel.Relation()
		isWanted := slices.Contains(relations, relation) && relation != c.Channel.Relation()
		isSameWay := other.lookup == c.lookup && !other.Channel.IsBackward()
		return isWanted && isSameWay && other.Strength.Value() >= leastSecond
	})
}

// isNoun leaves out a word that is mostly a verb, whose links are of the verb: "a hedge is a surround".
func isNoun(word *table.Word) bool {
	return word.Traits.NounSenses > 0 && word.Traits.NounSenses >= word.Traits.VerbSenses
}
