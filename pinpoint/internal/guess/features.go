package guess

import (
	"slices"
	"strings"

	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/rank"
	"puzzle-arena/internal/words/table"
)

// The kinds of evidence are the channels of the tables, and these.
const (
	similarity   = table.Channels + iota // the cosine of the two vectors
	cooccurrence                         // how well the clue's vector predicts the word nearby
	bridge                               // the clue links to words that are like the word
	overlap                              // the two link to the same words
	linkBack                             // the word's own entry links to the clue
	kinds
)

var indirectKinds = []int{bridge, overlap, linkBack}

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
	linkCount // how many links the term has
	measures
)

// What is measured of a look-up. Phrases have a weight for each, and so have meanings.
const (
	lookupWeight = int(roles) + iota
	partOfKnown
	neighbourCosine
	lookupMeasures
)

// Where the features' weights are.
const (
	familyWeights   = 0
	lookupWeights   = familyWeights + int(families)*measures
	kindWeights     = lookupWeights + 2*lookupMeasures
	strengthWeights = kindWeights + kinds
	featureCount    = strengthWeights + kinds
)

// measure turns each candidate's links into features. The small numbers in this file only shift and scale
// a feature to lie about 0, as the priors expect; to change one needs a new rankerVersion.
func (s *Shortlist) measure(centroid []float32) error {
	puzzle := s.puzzleTraits()
	var pool featurePool
	for i, id := range s.words {
		word := &s.tables.Words[id]
		portrait, err := s.tables.portraits[id]()
		if err != nil {
			return err
		}
		traits := slices.Concat(s.wordTraits(word, centroid), s.agreementTraits(i, portrait, centroid), puzzle)
		candidate := rank.Candidate{Traits: traits}
		for n, clue := range s.clues {
			pieces := make([]rank.Piece, 0, len(s.links[i][n])+kinds-table.Channels)
			for _, link := range s.links[i][n] {
				pieces = append(pieces, pool.linkPiece(clue, word, link))
			}
			pieces = append(pieces,
				pool.plainPiece(similarity, 2*word.In.Dot(clue.vector)),
				pool.plainPiece(cooccurrence, word.Out.Dot(clue.vector)))
			pieces = s.indirectPieces(pieces, &pool, clue.meaning, portrait)
			candidate.Clues = append(candidate.Clues, pieces)
		}
		s.Candidates = append(s.Candidates, candidate)
	}
	return nil
}

// A featurePool hands out short lists of features from long blocks.
type featurePool struct {
	block []rank.Feature
	start int
}

func (a *featurePool) add(weight int, value float32) {
	const blockSize = 4096
	if value == 0 {
		return
	}
	if len(a.block) == cap(a.block) {
		unfinished := a.block[a.start:]
		a.block = append(make([]rank.Feature, 0, blockSize), unfinished...)
		a.start = 0
	}
	a.block = append(a.block, rank.Feature{Weight: int32(weight), Value: value})
}

func (a *featurePool) piece(kind int) rank.Piece {
	features := slices.Clip(a.block[a.start:])
	a.start = len(a.block)
	return rank.Piece{Kind: kind, Features: features}
}

// plainPiece is evidence that is one number.
func (a *featurePool) plainPiece(kind int, value float32) rank.Piece {
	a.add(kindWeights+kind, 1)
	a.add(strengthWeights+kind, value)
	return a.piece(kind)
}

func (a *featurePool) linkPiece(clue *Clue, word *table.Word, link foundLink) rank.Piece {
	relation := link.Channel.Relation()
	// A phrase is as good one way round as the other; the themes tell the two apart.
	shared := int(link.Channel)
	lookups := lookupWeights + lookupMeasures
	if relation.IsPhrase() {
		shared = int(relation.Forward())
		lookups = lookupWeights
	}
	level := link.Strength.Value() - 0.5
	a.add(kindWeights+shared, 1)
	a.add(strengthWeights+shared, level)

	family := familyWeights + int(familyOf(relation))*measures
	a.add(family+present, 1)
	a.add(family+strength, level)
	a.add(family+reach, 2*table.Strength(word.Reach[link.Channel]).Value()-1)
	a.add(family+wordCount, (logCount(int(word.Traits.Written))-8)/3)
	a.add(family+termCount, (logCount(link.lookup.Count)-7)/3)
	a.add(family+pluralWord, indicator(link.Plural))
	a.add(family+formOfWord, indicator(link.fromForm))
	a.add(family+linkCount, (logCount(len(link.lookup.Links))-6)/2)

	as := link.lookup.role
	if as == otherNumber && !relation.IsPhrase() { // meanings are all filed under the singular
		as = asWritten
	}
	if as != asWritten {
		a.add(lookups+int(as), 1)
	}
	switch as {
	case neighbour:
		a.add(lookups+neighbourCosine, 5*(link.lookup.weight-0.7))
	case headWord, otherWord:
		a.add(lookups+partOfKnown, indicator(clue.known))
		a.add(lookups+lookupWeight, 2*link.lookup.weight-1)
	}
	return a.piece(int(link.Channel))
}

// The traits of a word come first, then those of its agreement with the clues, then those of the puzzle.
const (
	wordTraitCount   = 21
	firstPuzzleTrait = wordTraitCount + agreementTraitCount
	puzzleTraitCount = 6
	inClueTrait      = 1
)

func (s *Shortlist) wordTraits(word *table.Word, centroid []float32) []float32 {
	t := word.Traits
	written := (logCount(int(t.Written)) - 8) / 2
	spoken := (logCount(int(t.Spoken)+spokenSmoothing) - 9) / 2
	reachOf := func(channels ...table.Channel) (sum float32) {
		for _, channel := range channels {
			sum += table.Strength(word.Reach[channel]).Value()
		}
		return 5*sum/float32(len(channels)) - 1.5
	}
	return []float32{
		1,
		indicator(s.isInClue(word)),
		written,
		written * written / 2,
		spoken,
		spoken * spoken / 2,
		written * float32(len(s.clues)-3) / 2,
		2 * t.Capitals,
		2 * t.Plurals,
		indicator(t.NounSenses > 0),
		logCount(int(t.NounSenses)) - 1,
		logCount(int(t.VerbSenses)),
		logCount(int(t.AdjectiveSenses)),
		indicator(t.Adverb),
		indicator(t.Concrete),
		indicator(t.HasArticle),
		indicator(strings.Contains(word.Term, " ")),
		indicator(s.tables.Words[word.Root].Term != word.Term),
		reachOf(table.Hypernym.Forward(), table.Genus.Forward(), table.Example.Forward()),
		reachOf(table.Associated.Forward(), table.IsA.Backward(), table.FoundAt.Backward(), table.Property.Backward()),
		4 * word.In.Dot(centroid),
	}
}

func (s *Shortlist) isInClue(word *table.Word) bool {
	root := s.tables.Words[word.Root].Term
	for _, clue := range s.clues {
		for _, v := range clue.lookups {
			if v.role != neighbour && (v.Term == word.Term || v.Term == root) {
				return true
			}
		}
	}
	return false
}

// puzzleTraits are the same for every candidate, and so only choose among the themes.
func (s *Shortlist) puzzleTraits() []float32 {
	var alike, pairs, asides, long, plurals, unfinished float32
	for i, clue := range s.clues {
		for _, other := range s.clues[:i] {
			if len(clue.vector) == len(other.vector) {
				pairs++
				for n, value := range clue.vector {
					alike += value * other.vector[n]
				}
			}
		}
		asides += indicator(clue.aside)
		long += indicator(len(clue.words) > 1)
		plurals += indicator(clue.isPlural())
		unfinished += indicator(english.IsFunctionWord(clue.words[len(clue.words)-1]))
	}
	count := float32(len(s.clues))
	return []float32{
		6 * (alike - 0.3*pairs) / (pairs + 1),
		min(asides, 1),
		2 * long / count,
		2 * plurals / count,
		min(unfinished, 1),
		(count - 3) / 2,
	}
}

func indicator(is bool) float32 {
	if is {
		return 1
	}
	return 0
}
