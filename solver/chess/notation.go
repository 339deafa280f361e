package chess

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/movetext"
)

// placement is looser than a FEN's first field, so that a faulty one is refused by name.
const placement = `[A-Za-z1-9]{1,9}(?:/[A-Za-z0-9]{1,9}){5,10}`

const (
	fenLabel      = `(?i:position\s+fen|setboard|fen|epd)?[\s:=]*`
	optionalQuote = "[\"'`]?"
	// linkedFEN is strict, since a link has other slashes.
	linkedFEN = `[pnbrqkPNBRQK1-8]+(?:/[pnbrqkPNBRQK1-8]+){7}(?: [^?&#/]*)?`
	// epdFields are the fields that an EPD shares with a FEN. Its operations follow them.
	epdFields = 4
)

var (
	fenPattern = regexp.MustCompile(
		`^` + fenLabel + optionalQuote + `(` + placement + `(?:[\s;].*?)?)` + optionalQuote + `$`)
	startPattern  = regexp.MustCompile(`^(?:position\s+)?startpos\b`)
	linkPattern   = regexp.MustCompile(`^(?:https?://[^\s/]+|(?:[\w-]+\.)+[a-z]+)/`)
	sitePattern   = regexp.MustCompile(`^(?:https?://)?(?:www\.)?(?:lichess\.org|chess\.com)/`)
	linkedPattern = regexp.MustCompile(`[/=](` + linkedFEN + `)(?:$|[?&#/])`)
	// variantPattern finds where a link names its rules: in its query, or in its path before the position.
	variantPattern = regexp.MustCompile(`(?i)[?&]variant=([^&#]+)|/(?:analysis|editor|variants)/([^/?#]+)[/?]`)
	quotedPattern  = regexp.MustCompile(`"[^"]*"`)
	opcodes        = []string{"bm", "am", "id", "c0", "ce", "dm", "pv", "acd", "hmvc", "fmvn"}
	pieceOrRank    = regexp.MustCompile(`[kK]|8/8`)
	standardChess  = []string{"", "standard", "chess", "normal", "from position", "fromposition"}

	errNoLinkedFEN = errors.New("the link holds no position; copy the FEN or PGN")
)

func recognise(head string) bool {
	skim := duel.SkimText(head)
	_, isOneLine := readLine(skim.FirstLine)
	if isOneLine || skim.Tagged || holdsRows(head) {
		return true
	}
	move := suffixPattern.ReplaceAllString(figurines.Replace(skim.FirstMove), "")
	specialMove := skim.Numbered && (move == "--" || move == "O-O")
	openComment := strings.HasPrefix(skim.FirstMove, "{") && strings.Contains(head, "1.")
	return movePattern.MatchString(move) || specialMove || openComment
}

func checkTag(tag duel.Tag) error {
	if strings.EqualFold(tag.Name, "Variant") && !slices.Contains(standardChess, strings.ToLower(tag.Value)) {
		return fmt.Errorf("the variant %.30q is not supported: standard chess only", tag.Value)
	}
	return nil
}

// readLine reads a FEN, an EPD, a link, or a row of Lichess's puzzles.
func readLine(line string) (duel.Entry, bool) {
	if headerPattern.MatchString(line) {
		return duel.Entry{}, true
	}
	if isRow(line) {
		return readRow(line), true
	}
	if linkPattern.MatchString(line) {
		return readLink(line)
	}
	if prefix := startPattern.FindString(line); prefix != "" {
		return readPosition(startFEN + line[len(prefix):]), true
	}
	fen := fenPattern.FindStringSubmatch(line)
	if fen != nil && pieceOrRank.MatchString(fen[1]) {
		return readPosition(fen[1]), true
	}
	return duel.Entry{}, false
}

// readPosition reads a FEN and plays any "moves" after it. Of an EPD's operations it takes the move counters.
func readPosition(text string) duel.Entry {
	fields, operations := cutOperations(quotedPattern.ReplaceAllString(text, `""`))
	var moves []string
	if i := slices.Index(fields, "moves"); i >= 0 {
		fields, moves = fields[:i], fields[i+1:]
	}
	if len(fields) == epdFields {
		fields = append(fields, operand(operations, "hmvc", "0"), operand(operations, "fmvn", "1"))
	}
	position, notes, err := parseFEN(strings.Join(fields, " "))
	if err != nil {
		return duel.Entry{Err: err}
	}
	return playOn(duel.Entry{Game: duel.NewGame(position), Notes: notes}, moves)
}

// cutOperations parts the words of a FEN and its moves from the operations after them.
func cutOperations(text string) (fields, operations []string) {
	operations = strings.Split(text, ";")
	fields = strings.Fields(operations[0])
	operations = operations[1:]
	end := slices.Index(fields, "moves")
	if end < 0 {
		end = len(fields)
	}
	for i := epdFields; i < end; i++ {
		_, notNumber := strconv.Atoi(fields[i])
		if notNumber != nil && (len(operations) > 0 || slices.Contains(opcodes, fields[i])) {
			return fields[:i], append(operations, strings.Join(fields[i:], " "))
		}
	}
	return fields, operations
}

// operand returns what follows an opcode, or what is usual if no operation has it.
func operand(operations []string, opcode, usual string) string {
	for _, operation := range operations {
		words := strings.Fields(operation)
		if len(words) == 2 && words[0] == opcode {
			return words[1]
		}
	}
	return usual
}

func playOn(entry duel.Entry, moves []string) duel.Entry {
	if len(moves) > movetext.MaxPlies {
		return duel.Entry{Err: fmt.Errorf("the game has more than %d moves", movetext.MaxPlies/2)}
	}
	game, err := entry.Game.Play(moves...)
	if err != nil {
		return duel.Entry{Err: err}
	}
	entry.Game = game
	return entry
}

func readLink(link string) (duel.Entry, bool) {
	text := strings.NewReplacer("_", " ", "+", " ").Replace(link)
	if unescaped, err := url.PathUnescape(text); err == nil {
		text = unescaped
	}
	fen := linkedPattern.FindStringSubmatch(text)
	if fen == nil {
		return duel.Entry{Err: errNoLinkedFEN}, sitePattern.MatchString(link)
	}
	for _, named := range variantPattern.FindAllStringSubmatch(strings.Replace(text, fen[1], "", 1), -1) {
		if err := checkTag(duel.Tag{Name: "Variant", Value: named[1] + named[2]}); err != nil {
			return duel.Entry{Err: err}, true
		}
	}
	return readPosition(fen[1]), true
}
