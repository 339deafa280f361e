package guess

import (
	"strings"
	"unicode"

	"puzzle-arena/pinpoint/internal/english"
	"puzzle-arena/pinpoint/internal/rank"
	"puzzle-arena/pinpoint/internal/table"
)

// A Reason says what ties one clue to a guess.
type Reason struct {
	Text   string
	Linked bool // false where there is at best a likeness
}

// A wording says a relation forwards and backwards. CLUE and WORD stand for
// the two, and A-WORD for the word with its article.
type wording struct {
	forward, backward string
	// clarity favours the reasons that tell a person most.
	clarity float64
}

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
	table.Hypernym:         {"CLUE IS A-WORD", "WORD is a kind of CLUE", 6},
	table.Class:            {"CLUE IS classed under “WORD”", "", 1},
	table.Synonym:          {"CLUE can mean WORD", "", 4},
	table.Has:              {"CLUE HAS A-WORD", "CLUE IS part of A-WORD", 6},
	table.Topic:            {"CLUE IS a term in WORD", "", 3},
	table.Genus:            {"CLUE IS A-WORD", "", 5},
	table.Example:          {"CLUE IS A-WORD", "", 2},
	table.Listed:           {"CLUE IS listed under “WORD”", "", 1},
	table.Qualified:        {"Wikipedia has “CLUE (WORD)”", "", 1},
	table.Gloss:            {"a definition of CLUE mentions “WORD”", "a definition of WORD mentions “CLUE”", 1},
	table.Sense:            {"a definition of CLUE mentions “WORD”", "a definition of WORD mentions “CLUE”", 1},
	table.Lead:             {"a definition of CLUE mentions “WORD”", "a definition of WORD mentions “CLUE”", 1},
	table.Article:          {"the article on CLUE mentions “WORD”", "the article on WORD mentions “CLUE”", 0.5},
	table.Near:             {"CLUE often APPEARS near “WORD”", "", 0.2},
	table.IsA:              {"CLUE IS A-WORD", "WORD is a kind of CLUE", 1.5},
	table.Owns:             {"CLUE HAS A-WORD", "CLUE IS part of A-WORD", 5},
	table.FoundAt:          {"CLUE IS found in or at A-WORD", "A-WORD is found in or at CLUE", 3},
	table.Property:         {"CLUE can be WORD", "WORD can be CLUE", 3},
	table.UsedFor:          {"a use of CLUE involves “WORD”", "a use of WORD involves “CLUE”", 1},
	table.Can:              {"CLUE GOES with “WORD”", "CLUE GOES with “WORD”", 1},
	table.Associated:       {"CLUE GOES with “WORD”", "CLUE GOES with “WORD”", 0.5},
}

// Reasons gives each clue's best link to a choice, or else says that it has none.
func (f *Field) Reasons(model *rank.Model, choice Choice) []Reason {
	const similar = 0.35
	word := &f.tables.Words[f.words[choice.candidate]]
	var reasons []Reason
	for n, clue := range f.clues {
		reason, most := Reason{Text: "no link to " + clue.spelling(false)}, 0.0
		if word.In.Dot(clue.vector) >= similar {
			reason.Text = "only similar to " + clue.spelling(false)
		}
		for i, link := range f.found[choice.candidate][n] {
			worth := model.Worth(f.Candidates[choice.candidate].Clues[n][i], choice.theme) * wordings[link.Channel.Relation()].clarity
			if link.view.role != lookalike && worth > most {
				reason, most = Reason{Text: link.say(clue, &f.tables.Words[link.Word]), Linked: true}, worth
			}
		}
		reasons = append(reasons, reason)
	}
	return reasons
}

func (link found) say(clue *Clue, word *table.Word) string {
	relation := link.Channel.Relation()
	pattern := wordings[relation].forward
	if link.Channel.IsBackward() {
		pattern = wordings[relation].backward
	}
	if link.isLoose(word) {
		pattern = wordings[table.Associated].forward
	}
	term, name := link.view.Term, word.Name
	if link.Plural && word.Plural != "" {
		name = word.Plural
	}
	if relation == table.Compound || relation == table.Fragment {
		return strings.NewReplacer("CLUE", term, "WORD", strings.ToLower(name)).Replace(pattern)
	}
	whole := link.view.role == asWritten || link.view.role == otherNumber && !relation.IsPhrase()
	if whole {
		term = clue.spelling(relation.IsPhrase())
	}
	if whole && relation == table.Object && link.Channel.IsBackward() && english.IsDeterminer(clue.words[0]) {
		pattern = "WORD CLUE"
	}
	is, has, goes, appears, one := "is", "has", "goes", "appears", withArticle(word)
	if whole && clue.isPlural() {
		is, has, goes, appears = "are", "have", "go", "appear"
		if word.Plural != "" && one != word.Name && !link.Channel.IsBackward() {
			one = word.Plural
		}
	}
	return strings.NewReplacer("CLUE", term, "A-WORD", one, "WORD", name, "IS", is, "HAS", has, "GOES", goes, "APPEARS", appears).Replace(pattern)
}

// isLoose spots the facts that ConceptNet's stemming has garbled: "a rook is a chess", "blood has red".
func (link found) isLoose(word *table.Word) bool {
	relation := link.Channel.Relation()
	isCountNoun := word.Traits.NounSenses > 0 && word.Traits.AdjectiveSenses == 0 && withArticle(word) != word.Name
	return (relation == table.IsA || relation == table.Owns) && !isCountNoun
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
	switch {
	case word.Traits.Plurals < 0.02 || word.Name != strings.ToLower(word.Name):
		return word.Name
	case strings.ContainsAny(word.Term[:1], "aeio") || strings.HasPrefix(word.Term, "um") || strings.HasPrefix(word.Term, "hour"):
		return "an " + word.Name
	}
	return "a " + word.Name
}
