package uciclient

import (
	"os/exec"
	"strings"
	"unicode"
)

// splitCommand parts a program from its arguments. A backslash is no escape, and a path with spaces
// needs no quotes: the program is the longest run of words that names one. A path may stand in
// double quotes all the same, as Windows copies it.
func splitCommand(command string) (program string, args []string) {
	command = strings.TrimSpace(command)
	if quoted, ok := strings.CutPrefix(command, `"`); ok {
		program, rest, _ := strings.Cut(quoted, `"`)
		return program, strings.Fields(rest)
	}

	for program = command; program != ""; program = dropLastWord(program) {
		if _, err := exec.LookPath(program); err == nil {
			return program, strings.Fields(command[len(program):])
		}
	}
	return command, nil // so that the error names all that was typed
}

func dropLastWord(text string) string {
	text = strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsSpace(r) })
	return strings.TrimRightFunc(text, unicode.IsSpace)
}
