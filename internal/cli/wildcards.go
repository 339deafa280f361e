package cli

import (
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
)

// withFiles gives an action its arguments as a Unix shell would, with each pattern replaced by its files.
func (e *env) withFiles(run action) action {
	return func(command *cobra.Command, args []string) error {
		if !e.expandsWildcards {
			return run(command, args)
		}
		files, err := expandWildcards(args)
		if err != nil {
			return err
		}
		return run(command, files)
	}
}

// expandWildcards follows Windows: the wildcards are * and ?, and case does not count.
func expandWildcards(args []string) ([]string, error) {
	var files []string
	for _, arg := range args {
		if !isPattern(arg) {
			files = append(files, arg)
			continue
		}
		matches, _ := filepath.Glob(globOf(arg)) // a pattern too deep to follow matches nothing
		if len(matches) == 0 {
			return nil, usagef("no file matches %s", arg)
		}
		files = append(files, matches...)
	}
	return files, nil
}

func isPattern(arg string) bool {
	path := strings.TrimPrefix(arg, filepath.VolumeName(arg)) // \\?\C: holds no wildcard
	if !strings.ContainsAny(path, "*?") {
		return false
	}
	_, err := os.Lstat(arg)
	return err != nil
}

// globOf writes a pattern for filepath.Glob, to which a bracket is special and case counts.
func globOf(pattern string) string {
	volume := filepath.VolumeName(pattern)
	names := strings.Split(filepath.ToSlash(pattern[len(volume):]), "/")
	for i, name := range names {
		if strings.ContainsAny(name, "*?[") { // any other name is left to the file system
			names[i] = globOfName(name)
		}
	}
	return volume + filepath.FromSlash(strings.Join(names, "/"))
}

func globOfName(name string) string {
	var glob strings.Builder
	for _, r := range name {
		switch {
		case r == '[':
			glob.WriteString("[[]")
		case unicode.IsLetter(r):
			glob.WriteString("[" + string([]rune{r, unicode.ToLower(r), unicode.ToUpper(r)}) + "]")
		default:
			glob.WriteRune(r)
		}
	}
	return glob.String()
}
