package guess

import (
	"strings"
	"unicode"

	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/rank"
	"puzzle-arena/internal/words/table"
)

// A Reason says what ties one clue to a guess.
type Reason struct {
	Text   string
	Linked bool // false where the two are at best similar
}

// A wording says a relation forwards and backwards. CLUE and WORD stand for
// the two, and A-WORD for the word with its article.
type wording struct {
	forward, backward string
	// clarity favours the reasons that tell a person most.
	clarity float64
}

// isInClass is the wording of every relation that puts the clue in a class.
const isInClass = "CLUE IS A-WORD"

var wordings = map[table.Relation]wording{
	table.Pair:             {"CLUE WORD", "WORD CLUE", 2},
	table.NounPair:         {"CLUE WORD", "WORD CLUE", 2},
	table.Compound:         {"CLUEWORD", "WORDCLUE", 5},
	table.Fragment:         {"CLUEWORD", "WORDCLUE", 2},
	table.WordNetPhrase:    {"CLUE WORD", "WORD CLUE", 3},
	table.WiktionaryPhrase: {"CLUE WORD", "WORD CLUE", 3},
	table.MobyPhrase:       {"CLUE WORD", "WORD CLUE", 2},
	table.TitlePhrase:      {"CLUE WORD", "WORD CLUE", 2},
	table.ConceptPhrase:    {"CLUE WORD", "WORD CLUE", 1},
	table.Object:           {"CLUE the WORD", "WORD the CLUE", 1},
	table.Of:               {"CLUE of WORD", "WORD of CLUE", 1},
	table.Hypernym:         {isInClass, "WORD is a kind of CLUE", 6},
	table.Class:            {"CLUE GOES with “WORD”", "", 0.8},
	table.Synonym:          {"CLUE can mean WORD", "", 4},
	table.Has:              {"CLUE HAS A-WORD", "CLUE IS part of A-WORD", 6},
	table.Topic:            {"a dictionary files CLUE under “WORD”", "", 3},
	table.Genus:            {isInClass, "", 5},
	table.Example:          {isInClass, "", 2},
	table.Listed:           {"CLUE IS listed under “WORD”", "", 1},
	table.Qualified:        {"Wikipedia has “CLUE (WORD)”", "", 1},
	table.Gloss:            {"a definition of CLUE mentions “WORD”", "a definition of WORD mentions “CLUE”", 1},
	table.Sense:            {"a definition of CLUE mentions “WORD”", "a definition of WORD mentions “CLUE”", 1},
	table.Lead:             {"a definition of CLUE mentions “WORD”", "a definition of WORD mentions “CLUE”", 1},
	table.Article:          {"the article on CLUE mentions “WORD”", "the article on WORD mentions “CLUE”", 0.5},
	table.Near:             {"CLUE often APPEARS near “WORD”", "", 0.2},
	table.IsA:              {isInClass, "WORD is a kind of CLUE", 1.5},
	table.Owns:             {"CLUE HAS A-WORD", "CLUE IS part of A-WORD", 5},
	table.FoundAt:          {"CLUE IS found in or at A-WORD", "A-WORD is found in or at CLUE", 3},
	table.Property:         {"CLUE can be WORD", "", 3},
	table.UsedFor:          {"a use of CLUE involves “WORD”", "a use of WORD involves “CLUE”", 1},
	table.Can:              {"CLUE GOES with “WORD”", "CLUE GOES with “WORD”", 1},
	table.Associated:       {"CLUE GOES with “WORD”", "CLUE GOES with “WORD”", 0.5},
}

// Reasons gives each clue's best link to a choice, or else says that it has none.
func (s *Shortlist) Reasons(model *rank.Model, choice Choice) []Reason {
	const similar = 0.35 // the least cosine that is called similar
	word := &s.tables.Words[s.words[choice.candidate]]
	var reasons []Reason
	for n, clue := range s.clues {
		reason := Reason{Text: "no link to " + clue.spelling(false)}
		if word.In.Dot(clue.vector) >= similar {
			reason.Text = "only similar to " + clue.spelling(false)
		}
		pieces := s.Candidates[choice.candidate].Clues[n]
		most := 0.0
		links := s.links[choice.candidate][n]
		for i, link := range links {
			linked := &s.tables.Words[link.Word]
			link.Channel = claim{foundLink: link, clue: clue, word: linked, others: links}.supported()
			worth := model.Worth(pieces[i], choice.theme) * wordings[link.Channel.Relation()].clarity
			if link.lookup.role != neighbour && worth > most {
				most = worth
				reason = Reason{Text: link.describe(clue, linked), Linked: true}
			}
		}
		reasons = append(reasons, reason)
	}
	return reasons
}

// describe puts a link into words.
func (link foundLink) describe(clue *Clue, word *table.Word) string {
	relation := link.Channel.Relation()
	pattern := link.pattern()
	term := link.lookup.Term
	if rest, ok := strings.CutPrefix(term, "ones "); ok { // the tables drop apostrophes
		term = "one's " + rest
	}
	name := word.Name
	if link.Plural && word.Plural != "" {
		name = word.Plural
	}
	if relation == table.Compound || relation == table.Fragment {
		return strings.NewReplacer("CLUE", term, "WORD", strings.ToLower(name)).Replace(pattern)
	}

	wholeClue := link.lookup.role == asWritten || link.lookup.role == otherNumber && !relation.IsPhrase()
	if wholeClue {
		term = clue.spelling(relation.IsPhrase())
	}
	if wholeClue && link.Channel == table.Object.Backward() && english.IsDeterminer(clue.words[0]) {
		pattern = "WORD CLUE" // the clue brings its own article
	}

	verbs := singularVerbs
	noun := withArticle(word)
	if wholeClue && clue.isPlural() {
		verbs = pluralVerbs
		if word.Plural != "" && noun != word.Name && !link.Channel.IsBackward() && relation != table.FoundAt {
			noun = word.Plural
		}
	}
	if noun == word.Name && pattern == isInClass { // "Decaf is a kind of coffee"
		pattern = "CLUE IS a kind of WORD"
	}
	replacements := append([]string{"CLUE", term, "A-WORD", noun, "WORD", name}, verbs...)
	return strings.NewReplacer(replacements...).Replace(pattern)
}

// The verbs of the wordings, each followed by its form for a clue in that number.
var (
	singularVerbs = []string{"IS", "is", "HAS", "has", "GOES", "goes", "APPEARS", "appears"}
	pluralVerbs   = []string{"IS", "are", "HAS", "have", "GOES", "go", "APPEARS", "appear"}
)

func (link foundLink) pattern() string {
	if link.Channel.IsBackward() {
		return wordings[link.Channel.Relation()].backward
	}
	return wordings[link.Channel.Relation()].forward
}

// spelling is the clue as typed, without its emoji. In a phrase it has small letters.
func (c *Clue) spelling(inPhrase bool) string {
	text := strings.TrimFunc(c.core, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if inPhrase {
		return strings.ToLower(text)
	}
	return text
}

// withArticle gives none to a name, or to a word that is seldom counted.
func withArticle(word *table.Word) string {
	const seldomPlural = 0.02 // of its uses
	switch {
	case word.Traits.Plurals < seldomPlural || word.Name != strings.ToLower(word.Name):
		return word.Name
	case startsWithVowelSound(word.Term):
		return "an " + word.Name
	}
	return "a " + word.Name
}

func startsWithVowelSound(term string) bool {
	return strings.ContainsAny(term[:1], "aeio") || strings.HasPrefix(term, "um") || strings.HasPrefix(term, "hour")
}
