package main

import (
	"io"
	"slices"
	"testing"
	"testing/fstest"
)

func TestLicenseFilesAreFoundUnderTheirUsualNames(t *testing.T) {
	want := []string{"COPYING", "LICENSE", "NOTICE.txt", "font/LICENSE_Inter.txt", "glfw/LICENSE.md", "words-LICENSE"}
	module := fstest.MapFS{"licenses.go": {}, "README.md": {}, "testdata/LICENSE": {}}
	for _, name := range want {
		module[name] = &fstest.MapFile{}
	}
	got, err := licenseFiles(module)
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAModuleWithoutALicenseStopsTheBuild(t *testing.T) {
	if printComponent(io.Discard, component{"bare", t.TempDir()}) == nil {
		t.Error("it passed")
	}
}
