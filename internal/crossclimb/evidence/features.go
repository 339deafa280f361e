package evidence

// The features of a word under a clue. The ranker's weights are stored in this order.
const (
	// How well the word's best sense matches the clue.
	wordNetRecall = iota // the share of the clue that it has, in the very words; one for each source
	wiktionaryRecall
	wikipediaRecall
	exampleRecall
	exactMatch   // shared words, against the lengths of both
	exactWeight  // shared words, however long either is
	softRecall   // the share of the clue that it has, in the same or similar words
	softMatch    // that, and the share of the sense that the clue has
	commonMatch  // the same, less for a sense far down its entry
	totalMatch   // the same, over all the senses
	senseCosine  // of the mean vectors of sense and clue
	commonCosine // the same, less for a sense far down its entry
	headMatch    // the clue's head is near the start of a matching sense
	pairMatch    // two of the clue's words stand together in a sense
	verbAgrees   // the best sense is a verb, and the clue starts with one
	formAgrees   // the best sense is inflected as the clue is
	formDiffers

	// All the word's senses together.
	unionRecall
	unionSoftRecall
	synonymShare
	synonymOfHead
	oppositeShare // only where the clue negates
	senseCount

	// The word's vector against those of the clue.
	hasVector
	meanCosine
	bestCosine
	headCosine
	closeShare
	contextScore

	// Links from the clue's words, by group.
	followsLinks
	precedesLinks
	listedLinks
	kindLinks
	memberLinks
	synonymLinks
	definesLinks
	definedLinks
	articleLinks
	nearLinks
	factLinks
	linkedShare
	strongestLink
	headLinks
	phraseLinks

	// A blank, or a quoted word to join.
	hasBlank
	blankContext // the weight of the words round the blank that a phrase has too
	blankWhole   // the same, where the clue has all of the phrase
	blankLinks
	blankListed

	// The word and the clue alone.
	written
	spoken
	isName
	isHeadword
	isSForm
	isPast
	isOtherForm
	pluralAgrees
	pluralMissing
	firstAgrees
	firstMissing
	inClue
	clueWeight

	// Features is how many there are.
	Features
)

// A Row holds a word's features.
type Row [Features]float32

// Rough is a score set by hand. It only chooses the rivals that the ranker is fitted against.
func (r *Row) Rough() float32 {
	const countScale = 0.03
	fit := 2*r[commonMatch] + r[unionSoftRecall] + 2*r[meanCosine] + r[linkedShare] + r[blankLinks]
	return fit + countScale*(r[spoken]+r[blankContext])
}
