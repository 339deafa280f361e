// Package locale keeps Fyne from logging an error at the start of every command
// under the locale C.UTF-8, which is the default in containers and on servers.
//
// It must be initialised before Fyne's package lang. It is, as long as it imports
// next to nothing: lang waits for text/template, and ready packages go in order of their paths.
package locale

import (
	"os"
	"strings"
)

func init() {
	for _, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		value := os.Getenv(name)
		if value == "" {
			continue
		}
		if strings.HasPrefix(value, "C.") {
			_ = os.Setenv("LANGUAGE", "en") // the error stays in the log if this fails
		}
		return
	}
}
