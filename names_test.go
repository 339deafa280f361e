package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzle-arena/internal/games"
)

// lists are the only files that name games other than their own: rules, looks and reader.
var lists = []string{
	"internal/games/games.go",
	"internal/marks/looks.go",
	"vision/internal/readers/readers.go",
}

// mayName holds the other places that name a game, by the start of their paths, each with its reason.
var mayName = map[string]string{
	"scripts/":                     "the browser benchmark is a test, with a page for each game",
	"internal/pipeline/inputtest/": "a table of test inputs",
	"internal/daily/games.go":      "it lists LinkedIn's daily games, some of which are only recorded",
	"ui/screens.go":                "it lists the screens, and each word game has one of its own",
	"ui/internal/kit/icons.go":     "those screens' icons",
	"ui/internal/shell/help.go":    "the help on those screens",
	"ui/internal/notices/":         "the licences of their tables",
	"resources/licenses.go":        "an exported name, which is a promise",
}

// homonyms holds the words that mean something other than a game, by the start of the paths in which they do.
var homonyms = map[string][]string{
	"solver/chess/":                {"checkers", "queens"}, // the pieces that give check, and the pieces of that name
	"nn/":                          {"patches"},            // of a convolution
	"ui/internal/pinpoint/list.go": {"tango"},              // a clue in an example
}

var wordPattern = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)

// words cuts an identifier or a path into its words, in lower case.
func words(name string) []string {
	found := wordPattern.FindAllString(name, -1)
	for i, word := range found {
		found[i] = strings.ToLower(word)
	}
	return found
}

// kindsNamedIn returns the games that a file's code names: in identifiers, in imports, and as a string that is
// a kind or a name and nothing more. Comments and sentences may speak of any game.
func kindsNamedIn(file *ast.File, kinds []string) []string {
	var named []string
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Ident:
			named = append(named, words(node.Name)...)
		case *ast.ImportSpec:
			if strings.HasPrefix(node.Path.Value, `"puzzle-arena/`) {
				named = append(named, words(node.Path.Value)...)
			}
		case *ast.BasicLit:
			text, _ := strconv.Unquote(node.Value) // a number gives ""
			named = append(named, strings.ToLower(strings.ReplaceAll(text, " ", "")))
		}
		return true
	})
	return slices.DeleteFunc(slices.Clone(kinds), func(kind string) bool { return !slices.Contains(named, kind) })
}

// isOwnFile reports whether a folder or the file itself is named after a game.
// A kind that ends in another, as minisudoku does, shares that one's files.
func isOwnFile(path, kind string) bool {
	return slices.ContainsFunc(words(path), func(word string) bool {
		sharesFiles := strings.HasSuffix(kind, word) && slices.Contains(games.Kinds(games.List), word)
		return strings.HasPrefix(word, kind) || sharesFiles
	})
}

// strangersIn returns the games that a file names although it is none of theirs.
func strangersIn(t *testing.T, path string, source []byte) []string {
	file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	named := kindsNamedIn(file, games.Kinds(games.List))
	return slices.DeleteFunc(named, func(kind string) bool { return isOwnFile(path, kind) || isHomonym(path, kind) })
}

func isHomonym(path, word string) bool {
	for start, others := range homonyms {
		if strings.HasPrefix(path, start) && slices.Contains(others, word) {
			return true
		}
	}
	return false
}

// sourceFiles lists the project's Go files, but for its tests.
func sourceFiles(t *testing.T) []string {
	var paths []string
	err := fs.WalkDir(os.DirFS("."), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
			paths = append(paths, path)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

// excuseFor returns the entry of lists or of mayName that covers a path, or "".
func excuseFor(path string) string {
	if slices.Contains(lists, path) {
		return path
	}
	for start := range mayName {
		if strings.HasPrefix(path, start) {
			return start
		}
	}
	return ""
}

func TestOnlyItsOwnFilesAndTheListsNameAGame(t *testing.T) {
	needed := map[string]bool{}
	for _, path := range sourceFiles(t) {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		strangers := strangersIn(t, path, source)
		if len(strangers) == 0 {
			continue
		}
		excuse := excuseFor(path)
		needed[excuse] = true
		if excuse == "" {
			t.Errorf("%s names %v: ask a list, or move that code to a file named after the game", path, strangers)
		}
	}
	for start := range mayName {
		if !needed[start] {
			t.Errorf("%s names no game any more, and can leave mayName", start)
		}
	}
}

func TestEachWayToNameAGameIsNoticed(t *testing.T) {
	for code, want := range map[string][]string{
		`import _ "puzzle-arena/solver/wend"`: {"wend"},
		`var isChessBoard bool`:               {"chess"},
		`const kind = "checkers"`:             {"checkers"},
		`const widest = "Mini Sudoku"`:        {"minisudoku"},
		`var tangoSide, unzipped int // zip`:  nil,
		`const help = "Paste a chess board."`: nil,
	} {
		got := strangersIn(t, "ui/tango.go", []byte("package ui\n"+code))
		if !slices.Equal(got, want) {
			t.Errorf("%s names %v, want %v", code, got, want)
		}
	}
}
