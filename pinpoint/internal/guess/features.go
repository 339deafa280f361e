package guess

import (
	"slices"
	"strings"

	"puzzle-arena/pinpoint/internal/english"
	"puzzle-arena/pinpoint/internal/rank"
	"puzzle-arena/pinpoint/internal/table"
)

// The kinds of evidence are the channels of the tables, and these.
const (
	likeness = table.Channels + iota // the cosine of the two vectors
	company                          // how well the clue's vector predicts the word nearby
	kinds
)

// A family is the relations that share most of their weights.
type family int

const (
	counted family = iota // phrases counted in text
	listed                // phrases from a dictionary
	class
	mention
	fact
	families
)

func familyOf(relation table.Relation) family {
	switch {
	case relation == table.Pair || relation == table.NounPair || relation == table.Object || relation == table.Of:
		return counted
	case relation.IsPhrase():
		return listed
	case relation < table.Gloss:
		return class
	case relation < table.IsA:
		return mention
	}
	return fact
}

// What is measured of a link. Each family has a weight for each.
const (
	present = iota
	strength
	reach     // how many terms link to the word in this way
	wordCount // with the next and the strength, this makes up the PMI of a pair
	termCount
	pluralWord
	formOfWord
	measures
)

// What is measured of a view. Phrases have a weight for each, and so have meanings.
const (
	viewWeight = int(roles) + iota
	partOfKnown
	lookalikeCosine
	viewMeasures
)

// Where the features' weights are.
const (
	familyWeights   = 0
	viewWeights     = familyWeights + int(families)*measures
	kindWeights     = viewWeights + 2*viewMeasures
	strengthWeights = kindWeights + kinds
	featureCount    = strengthWeights + kinds
)

func (f *Field) measure(centre []float32) {
	puzzle := f.puzzleTraits()
	var arena featureArena
	for i, id := range f.words {
		word := &f.tables.Words[id]
		candidate := rank.Candidate{Traits: append(f.wordTraits(word, centre), puzzle...)}
		for n, clue := range f.clues {
			pieces := make([]rank.Piece, 0, len(f.found[i][n])+2)
			for _, link := range f.found[i][n] {
				pieces = append(pieces, arena.linkPiece(clue, word, link))
			}
			pieces = append(pieces,
				arena.vectorPiece(likeness, 2*word.In.Dot(clue.vector)),
				arena.vectorPiece(company, word.Out.Dot(clue.vector)))
			candidate.Clues = append(candidate.Clues, pieces)
		}
		f.Candidates = append(f.Candidates, candidate)
	}
}

// A featureArena hands out short lists of features from long blocks.
type featureArena struct {
	block []rank.Feature
	start int
}

func (a *featureArena) add(weight int, value float32) {
	const blockSize = 4096
	if value == 0 {
		return
	}
	if len(a.block) == cap(a.block) {
		a.block, a.start = append(make([]rank.Feature, 0, blockSize), a.block[a.start:]...), 0
	}
	a.block = append(a.block, rank.Feature{Weight: int32(weight), Value: value})
}

func (a *featureArena) piece(kind int) rank.Piece {
	features := slices.Clip(a.block[a.start:])
	a.start = len(a.block)
	return rank.Piece{Kind: kind, Features: features}
}

func (a *featureArena) vectorPiece(kind int, value float32) rank.Piece {
	a.add(kindWeights+kind, 1)
	a.add(strengthWeights+kind, value)
	return a.piece(kind)
}

func (a *featureArena) linkPiece(clue *Clue, word *table.Word, link found) rank.Piece {
	relation := link.Channel.Relation()
	// A phrase is as good one way round as the other; the themes tell the two apart.
	shared, views := int(link.Channel), viewWeights+viewMeasures
	if relation.IsPhrase() {
		shared, views = int(relation.Forward()), viewWeights
	}
	level := link.Strength.Value() - 0.5
	a.add(kindWeights+shared, 1)
	a.add(strengthWeights+shared, level)

	family := familyWeights + int(familyOf(relation))*measures
	a.add(family+present, 1)
	a.add(family+strength, level)
	a.add(family+reach, 2*table.Strength(word.Reach[link.Channel]).Value()-1)
	a.add(family+wordCount, (logCount(int(word.Traits.Written))-8)/3)
	a.add(family+termCount, (logCount(link.view.Count)-7)/3)
	a.add(family+pluralWord, truth(link.Plural))
	a.add(family+formOfWord, truth(link.fromForm))

	as := link.view.role
	if as == otherNumber && !relation.IsPhrase() { // meanings are all filed under the singular
		as = asWritten
	}
	if as != asWritten {
		a.add(views+int(as), 1)
	}
	switch as {
	case lookalike:
		a.add(views+lookalikeCosine, 5*(link.view.weight-0.7))
	case headWord, otherWord:
		a.add(views+partOfKnown, truth(clue.known))
		a.add(views+viewWeight, 2*link.view.weight-1)
	}
	return a.piece(int(link.Channel))
}

// The traits of a word come first, then those of the puzzle.
const (
	wordTraitCount   = 21
	puzzleTraitCount = 6
	inClueTrait      = 1
)

func (f *Field) wordTraits(word *table.Word, centre []float32) []float32 {
	t := word.Traits
	written, spoken := (logCount(int(t.Written))-8)/2, (logCount(int(t.Spoken)+100)-9)/2
	reachOf := func(channels ...table.Channel) (sum float32) {
		for _, channel := range channels {
			sum += table.Strength(word.Reach[channel]).Value()
		}
		return 5*sum/float32(len(channels)) - 1.5
	}
	return []float32{
		1,
		truth(f.isInClue(word)),
		written, written * written / 2, spoken, spoken * spoken / 2,
		written * float32(len(f.clues)-3) / 2,
		2 * t.Capitals, 2 * t.Plurals,
		truth(t.NounSenses > 0), logCount(int(t.NounSenses)) - 1, logCount(int(t.VerbSenses)), logCount(int(t.AdjectiveSenses)),
		truth(t.Adverb), truth(t.Concrete), truth(t.HasArticle),
		truth(strings.Contains(word.Term, " ")),
		truth(f.tables.Words[word.Root].Term != word.Term),
		reachOf(table.Hypernym.Forward(), table.Genus.Forward(), table.Example.Forward()),
		reachOf(table.Associated.Forward(), table.IsA.Backward(), table.FoundAt.Backward(), table.Property.Backward()),
		4 * word.In.Dot(centre),
	}
}

func (f *Field) isInClue(word *table.Word) bool {
	root := f.tables.Words[word.Root].Term
	return slices.ContainsFunc(f.clues, func(clue *Clue) bool {
		return slices.ContainsFunc(clue.views, func(v view) bool { return v.role != lookalike && (v.Term == word.Term || v.Term == root) })
	})
}

// puzzleTraits are the same for every candidate, and so only choose among the themes.
func (f *Field) puzzleTraits() []float32 {
	var alike, pairs, asides, long, plurals, unfinished float32
	for i, clue := range f.clues {
		for _, other := range f.clues[:i] {
			if len(clue.vector) == len(other.vector) {
				pairs++
				for n, value := range clue.vector {
					alike += value * other.vector[n]
				}
			}
		}
		asides += truth(clue.aside)
		long += truth(len(clue.words) > 1)
		plurals += truth(clue.isPlural())
		unfinished += truth(english.IsFunctionWord(clue.words[len(clue.words)-1]))
	}
	count := float32(len(f.clues))
	return []float32{6 * (alike - 0.3*pairs) / (pairs + 1), min(asides, 1), 2 * long / count, 2 * plurals / count, min(unfinished, 1), (count - 3) / 2}
}

func truth(is bool) float32 {
	if is {
		return 1
	}
	return 0
}
