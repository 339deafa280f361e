// Notices prints the licence texts of all that the program in the current folder links and embeds: its own, those of
// its data, those of each Go module, and the files named as arguments. Each text follows a line "==> name <==".
package main

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenseName = regexp.MustCompile(
	`(?i)^(.*[-_])?((un)?licen[cs]es?|copying|notice|patents)([-_][\w-]*)?(\.md|\.txt)?$`)

// unlinked are the folders of a module that hold nothing that a program links.
var unlinked = []string{"testdata", "vendor", "examples", "cmd"}

// A component is a folder whose licence files are printed under one name.
type component struct{ name, folder string }

func main() {
	log.SetFlags(0)
	modules, err := linkedModules()
	if err != nil {
		log.Fatal(err)
	}
	if err := printAll(os.Stdout, modules, os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func linkedModules() ([]component, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	list := exec.Command("go", "list", "-deps", "-f", format, ".")
	list.Stderr = os.Stderr
	listing, err := list.Output()
	if err != nil {
		return nil, err
	}
	var modules []component
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listing)))) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if strings.HasPrefix(name, "golang.org/x/sys ") {
			// Go has the same licence, and some systems install Go without the file.
			modules = append(modules, component{"Go and its standard library", folder})
		}
		modules = append(modules, component{name, folder})
	}
	return modules, nil
}

func printAll(w io.Writer, modules []component, files []string) error {
	if err := printFile(w, "Puzzle Arena", "LICENSE"); err != nil {
		return err
	}
	if err := printComponent(w, component{"Puzzle Arena's data", "resources"}); err != nil {
		return err
	}
	for _, file := range files {
		if err := printFile(w, filepath.Base(file), file); err != nil {
			return err
		}
	}
	for _, module := range modules {
		if err := printComponent(w, module); err != nil {
			return err
		}
	}
	return nil
}

func printFile(w io.Writer, name, file string) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	_, err = fmt.Fprintf(w, "==> %s <==\n\n%s\n\n", name, bytes.Trim(text, "\n"))
	return err
}

func printComponent(w io.Writer, c component) error {
	files, err := licenseFiles(os.DirFS(c.folder))
	if err != nil {
		return err
	}
	if len(files) == 0 {
		return fmt.Errorf("%s has no licence file in %s", c.name, c.folder)
	}
	for _, file := range files {
		name := c.name
		if len(files) > 1 {
			name += ": " + file
		}
		if err := printFile(w, name, filepath.Join(c.folder, file)); err != nil {
			return err
		}
	}
	return nil
}

// licenseFiles looks in subfolders too, since that is where modules keep the fonts and C libraries of others.
func licenseFiles(folder fs.FS) ([]string, error) {
	var files []string
	err := fs.WalkDir(folder, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains(unlinked, entry.Name()):
			return fs.SkipDir
		case !entry.IsDir() && licenseName.MatchString(path.Base(file)):
			files = append(files, file)
		}
		return nil
	})
	return files, err
}
