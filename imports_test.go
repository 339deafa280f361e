package main

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// Patterns of import paths. The project's own are written without the module's name.
const (
	fyne     = `fyne\.io`
	gocv     = `gocv\.io`
	sql      = `db|github\.com/mattn/go-sqlite3`
	pictures = `vision|internal/marks|` + gocv
	gridGame = `solver/(sudoku|queens|tango|zip|patches|wend)|internal/sumbreak`
	duelGame = `solver/(chess|checkers|duel)`
	anyGame  = gridGame + `|` + duelGame + `|pinpoint|internal/crossclimb`
	project  = `db|internal|nn|pinpoint|resources|solver|ui|vision|widgets`
	commands = `internal/cli`
)

// knowsNothingOf says what a folder may not depend on, even through others. The
// first folder that matches a package is its rule, and it may use that folder freely.
var knowsNothingOf = [][2]string{
	{gridGame, anyGame + `|` + pictures + `|` + fyne + `|` + sql},
	{`solver/chess`, `solver/checkers|pinpoint|` + gridGame + `|` + pictures + `|` + fyne + `|` + sql},
	{`solver/checkers`, `solver/chess|pinpoint|` + gridGame + `|` + pictures + `|` + fyne + `|` + sql},
	{`solver/[^/]+|solver`, gridGame + `|solver/(chess|checkers)|pinpoint|` + pictures + `|` + fyne + `|` + sql},
	{`nn`, `solver|pinpoint|` + pictures + `|` + fyne + `|` + sql},
	{`vision`, fyne + `|` + sql + `|internal/pipeline`},
	{`pinpoint`, anyGame + `|` + pictures + `|` + fyne + `|` + sql},
	{`internal/(crossclimb|words)`, anyGame + `|` + pictures + `|` + fyne + `|` + sql},
	{`db`, project},
	{`resources`, project},
	{`widgets`, `vision|ui|internal/pipeline|` + gocv + `|` + sql},
	{`ui`, commands},
	{`scripts`, pictures + `|` + fyne + `|` + sql},
	{`internal/games`, pictures + `|` + fyne + `|` + commands + `|` + sql},
	{`internal/(grid|poll|say)`, anyGame + `|` + pictures + `|` + fyne + `|` + sql},
	{`internal/(input|daily)`, pictures + `|` + fyne + `|` + sql},
	{`internal/(source|reading|pipeline|verdict|sample)`, fyne + `|` + sql},
	{`internal/marks`, fyne + `|` + gocv + `|` + sql},
	{`internal/[^/]+`, fyne},
}

// onlyImporters names the folder through which alone a library is used.
var onlyImporters = map[string]string{
	gocv: `vision`,
	`database/sql|github\.com/mattn/go-sqlite3`: `db`,
	fyne:            `ui|widgets`,
	`gorgonia\.org`: `nn`,
}

// under returns the folder that a path lies in, of those that a pattern matches, or "".
func under(pattern string) func(path string) string {
	folder := regexp.MustCompile(`^(` + pattern + `)(/|$)`)
	return func(path string) string { return strings.TrimSuffix(folder.FindString(path), "/") }
}

func TestImportsKeepToTheDesign(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("this needs the go tool, which a test under Wine lacks")
	}
	const format = `{{.ImportPath}}|{{join .Imports " "}}|{{join .Deps " "}}`
	listing, err := exec.Command("go", "list", "-f", format, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Split(line, "|")
		name := strings.TrimPrefix(fields[0], "puzzle-arena/")
		imports := paths(fields[1])
		deps := paths(fields[2])
		for library, importer := range onlyImporters {
			used := firstUnder(library, imports)
			if used != "" && under(importer)(name) == "" {
				t.Errorf("%s imports %s, which only %s may", name, used, importer)
			}
		}
		if name == "puzzle-arena" {
			if game := firstUnder(anyGame, imports); game != "" {
				t.Errorf("main imports %s", game)
			}
			continue
		}
		checkDependencies(t, name, deps)
	}
}

func checkDependencies(t *testing.T, name string, deps []string) {
	for _, rule := range knowsNothingOf {
		folder := under(rule[0])(name)
		if folder == "" {
			continue
		}
		// Package solver's own folder holds the games, which it must not know.
		isOwn := func(dep string) bool { return folder != "solver" && strings.HasPrefix(dep+"/", folder+"/") }
		forbidden := firstUnder(rule[1], slices.DeleteFunc(deps, isOwn))
		if forbidden != "" {
			t.Errorf("%s depends on %s", name, forbidden)
		}
		return
	}
	t.Errorf("%s lies in no folder of the design", name)
}

// paths drops the module's name from a list,
// and the standard library's internal packages, which would then look like ours.
func paths(list string) (found []string) {
	for path := range strings.FieldsSeq(list) {
		if !strings.HasPrefix(path, "internal/") {
			found = append(found, strings.TrimPrefix(path, "puzzle-arena/"))
		}
	}
	return found
}

func firstUnder(pattern string, paths []string) string {
	folderOf := under(pattern)
	for _, path := range paths {
		if folderOf(path) != "" {
			return path
		}
	}
	return ""
}
