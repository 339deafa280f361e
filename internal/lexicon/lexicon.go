// Package lexicon stores the built-in English words, for Wend and the reader of text,
// as a minimal word graph that is read in place, with no loading.
//
// The file is a header and then little-endian 32-bit cells. A node is one cell (26 bits for
// the letters that may follow, 6 for the Entry of the word that ends here) and a link for
// each of those letters (28 bits for the node's place, 4 for the best Rank at or below it).
// The last cell is the link to the root.
package lexicon

import (
	"errors"
	"iter"
	"math/bits"
	"strings"
)

// header names the format and its version. Its two cells keep the place 0 free to mean "no node".
const header = "WENDDIC1"

// A Rank says how well known a word is, from 1 for the commonest.
type Rank uint8

// The ranks are SCOWL's levels, and then its capitalised words.
const (
	Level10 Rank = 1 + iota
	Level20
	Level35
	Level40
	Level50
	Level60
	Level70
	Level80
	Capitalised
	// Unlisted is the rank of an offensive word that SCOWL lacks, which is kept only to be avoided.
	Unlisted
)

// A rank takes the low bits of an Entry and of a Node.
const (
	rankBits = 4
	rankMask = 1<<rankBits - 1
)

// An Entry is what is known of a word. The zero Entry is that of letters that are no word.
type Entry uint8

// The flags of an Entry, beside its rank.
const (
	Inflected Entry = 1 << (rankBits + iota) // a plural, participle or comparative of another word
	Offensive
)

// Rank returns the word's rank, or 0 for no word.
func (e Entry) Rank() Rank { return Rank(e & rankMask) }

// Within reports whether e is a word of the given rank or a commoner one.
func (e Entry) Within(limit Rank) bool { return e.Rank() != 0 && e.Rank() <= limit }

// A Graph is a word list.
type Graph struct{ data string }

// Open checks a file's header.
func Open(data string) (Graph, error) {
	if !strings.HasPrefix(data, header) || len(data)%4 != 0 || len(data) < len(header)+8 {
		return Graph{}, errors.New("not a Wend dictionary of this version")
	}
	return Graph{data: data}, nil
}

// A Node stands for some first letters. The zero Node is that of letters that start no word.
type Node uint32

// Leads reports whether a word of the given rank, or a commoner one, starts with the node's letters.
func (n Node) Leads(limit Rank) bool { return n != 0 && n.best() <= limit }

func (n Node) best() Rank { return Rank(n & rankMask) }
func (n Node) place() int { return int(n >> rankBits) }

const (
	alphabet   = 26
	anyLetters = 1<<alphabet - 1
)

func (g Graph) cell(i int) uint32 {
	b := g.data[4*i : 4*i+4]
	return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
}

// Root returns the node of no letters.
func (g Graph) Root() Node { return Node(g.cell(len(g.data)/4 - 1)) }

// Next returns the node after one more letter, from 'A' to 'Z'.
func (g Graph) Next(n Node, letter byte) Node {
	at := n.place()
	bit := uint32(1) << (letter - 'A') & anyLetters
	letters := g.cell(at)
	if n != 0 && letters&bit != 0 {
		return Node(g.cell(at + 1 + bits.OnesCount32(letters&(bit-1))))
	}
	return 0
}

// Entry returns the entry of the word that ends at a node.
func (g Graph) Entry(n Node) Entry {
	if n == 0 {
		return 0
	}
	return Entry(g.cell(n.place()) >> alphabet)
}

// Find returns the node of some capital letters.
func (g Graph) Find(letters string) Node {
	n := g.Root()
	for i := range len(letters) {
		n = g.Next(n, letters[i])
	}
	return n
}

// Words yields the words up to a rank, in alphabetical order.
func (g Graph) Words(limit Rank) iter.Seq2[string, Entry] {
	return func(yield func(string, Entry) bool) { g.walk(g.Root(), make([]byte, 0, 64), limit, yield) }
}

func (g Graph) walk(n Node, word []byte, limit Rank, yield func(string, Entry) bool) bool {
	entry := g.Entry(n)
	if entry.Within(limit) && !yield(string(word), entry) {
		return false
	}
	for letters := g.cell(n.place()) & anyLetters; letters != 0; letters &= letters - 1 {
		letter := 'A' + byte(bits.TrailingZeros32(letters))
		next := g.Next(n, letter)
		if next.Leads(limit) && !g.walk(next, append(word, letter), limit, yield) {
			return false
		}
	}
	return true
}
