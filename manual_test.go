//go:build linux

package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualPageHasEveryCommand(t *testing.T) {
	page, err := os.ReadFile("scripts/linux/puzzle-arena.6")
	if err != nil {
		t.Fatal(err)
	}
	_, help, _ := strings.Cut(string(output(t, program(t, "--help"))), "Available Commands:")
	commands := regexp.MustCompile(`(?m)^  ([a-z]+)  `).FindAllStringSubmatch(help, -1)
	if len(commands) == 0 {
		t.Fatalf("no command is listed in %q", help)
	}
	for _, command := range commands {
		if command[1] != "help" && !strings.Contains(string(page), ".TP\n.B "+command[1]+"\n") {
			t.Errorf("the page lacks %s", command[1])
		}
	}
}
