package compile

import (
	"regexp"
	"slices"
	"strings"

	"puzzle-arena/pinpoint/internal/corpus"
	"puzzle-arena/pinpoint/internal/english"
	"puzzle-arena/pinpoint/internal/source"
)

var (
	offensiveLabel   = regexp.MustCompile(`vulgar|\boffensive|slur\b`)
	offensiveDomains = []string{"obscenity", "ethnic slur", "disparagement"}

	// Words that the dictionaries pass for some harmless meaning, or as clinical,
	// and that nobody wants offered in a word game.
	blockedWords = english.NewSet(`
		anal anus arse ass bastard bitch blowjob bollock boner boob bugger chink clitoris cock coon crap cum
		cunnilingus cunt dago damn dick dildo dyke ejaculate ejaculation erotic erotica fag faggot fellatio fuck
		fucked fucker fucking goddamn gook gypsy homo hooker horny incest intercourse jap kike masturbate
		masturbation midget milf molest mulatto negro nigga nigger orgasm orgy paedophile pedophile pedophilia penis
		pimp piss pissed porn porno pornographic pornography prick pussy rape raped raping rapist redskin retard
		retarded scrotum semen shit slut sodomy spastic spic squaw testicle tit tranny turd twat vagina vaginal
		vulva wank wanker whore wop bondage booby booty brothel coitus copulate crotch erection fart fetish foreskin
		genital genitalia goddamned hillbilly hymen nipple penile prostitute pubic queer sex sexual shag sissy skank
		smut sperm threesome vibrator`)
)

// findOffensive marks the terms whose chief meaning, or half of whose meanings, a dictionary warns of.
func (c *compiler) findOffensive() {
	wiktionary := senseTallies{}
	for i, sense := range c.library.Senses {
		wiktionary.add(c.Senses[i].Subject, sense.Rank, offensiveLabel.MatchString(sense.Labels))
	}
	wordNet := senseTallies{}
	for _, synset := range c.library.WordNet.Synsets {
		warned := slices.ContainsFunc(synset.Pointers, marksOffence)
		for _, lemma := range synset.Lemmas {
			wordNet.add(c.Concept(lemma.Text), lemma.Rank, warned)
		}
	}

	c.offensive = map[corpus.ID]bool{}
	for _, tallies := range []senseTallies{wiktionary, wordNet} {
		for id, tally := range tallies {
			if 2*tally.warned > tally.senses {
				c.offensive[id] = true
			}
		}
	}
}

// senseTallies counts each term's meanings in one dictionary, and those of them that it warns of.
type senseTallies map[corpus.ID]struct{ senses, warned int }

func (t senseTallies) add(id corpus.ID, rank int, warned bool) {
	const firstSenseWeight = 3 // the first meaning is the one that most people hear
	weight := 1
	if rank == 0 {
		weight = firstSenseWeight
	}
	tally := t[id]
	tally.senses += weight
	if warned {
		tally.warned += weight
	}
	t[id] = tally
}

func marksOffence(pointer source.Pointer) bool {
	return pointer.Symbol == ";u" && slices.Contains(offensiveDomains, pointer.To.Lemmas[0].Text)
}

func (c *compiler) isOffensive(id corpus.ID) bool { return c.offensive[c.Base(id)] }

// mustNotBeGuessed is stricter: "sperm whale" may be a clue or a reason, but is not offered.
func (c *compiler) mustNotBeGuessed(id corpus.ID) bool {
	isBlocked := func(word string) bool { return blockedWords[word] }
	return c.isOffensive(id) || slices.ContainsFunc(strings.Fields(c.Terms[id].Text), isBlocked)
}
