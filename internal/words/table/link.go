package table

// A Relation is a kind of evidence that a term and a word belong together.
// The numbers are stored: a change needs a new format version.
type Relation uint8

// Relations of phrases, where the word follows the term.
const (
	Pair     Relation = iota // neighbours in Wikipedia; the strength is their count
	NounPair                 // neighbours with no other noun or adjective beside them
	Compound                 // written as one word: "headache"
	Fragment                 // the same, where the term is no word: "diplo" and "mat"
	WordNetPhrase
	WiktionaryPhrase
	MobyPhrase
	TitlePhrase
	ConceptPhrase // a concept of ConceptNet, or a member of a list
	Object        // "keep a secret"
	Of            // "deck of cards"

	// Relations of meaning, told from the term's side.

	Hypernym   // is a kind of the word, in WordNet
	Class      // the word is in the name of its class: "putt", a "golf stroke"
	Synonym    // shares a meaning with the word
	Has        // has the word as a part, member or substance, in WordNet
	Topic      // a label or a WordNet domain: "(golf)"
	Genus      // its definition opens with the word: "a planet that…"
	Example    // "planets such as Mars"
	Listed     // is on a list that the word names
	Qualified  // a title: "Mercury (planet)"
	Gloss      // WordNet's definition of it has the word
	Sense      // Wiktionary's does
	Lead       // the first sentence of its article does
	Article    // its article does
	Near       // the text has them near each other; the strength is their PMI
	IsA        // this and the rest are ConceptNet's
	Owns       // has, or is made of
	FoundAt    // is found in or at it
	Property   // has it as a property
	UsedFor    // is used for it
	Can        // does it, or has it done
	Associated // any other of its relations

	relations
)

// A Channel is a relation in one of its two directions.
type Channel uint8

// Channels is how many there are.
const Channels = 2 * int(relations)

// Forward is the relation as its comment tells it.
func (r Relation) Forward() Channel { return Channel(2 * r) }

// Backward is the relation with term and word exchanged.
func (r Relation) Backward() Channel { return Channel(2*r + 1) }

// IsPhrase reports whether the relation joins words, whatever they mean.
func (r Relation) IsPhrase() bool { return r < Hypernym }

// Relation is the channel without its direction.
func (c Channel) Relation() Relation { return Relation(c / 2) }

// IsBackward reports the direction.
func (c Channel) IsBackward() bool { return c%2 == 1 }

// A Link is one piece of evidence from a term to a word that may be guessed.
type Link struct {
	Word     int32 // its place in [Table.Words]
	Channel  Channel
	Strength Strength
	Plural   bool // the phrase has the word in the plural
}

// A Strength is a number from 0 to 1, in few bits.
type Strength uint8

const strongest = 15

// NewStrength rounds and clamps a number.
func NewStrength(value float64) Strength { return Strength(min(max(value, 0), 1)*strongest + 0.5) }

// Value is the number again.
func (s Strength) Value() float32 { return float32(s) / strongest }

// FullCount is the count of a pair whose strength, on a logarithmic scale, is 1.
const FullCount = 500
