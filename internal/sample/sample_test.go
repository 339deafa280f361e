package sample

import (
	"strings"
	"testing"
)

func TestAGameWithoutAReaderHasNoSample(t *testing.T) {
	_, err := Picture(t.Context(), "unlisted", 1)
	if err == nil || !strings.Contains(err.Error(), "not read from pictures") {
		t.Errorf("got %v", err)
	}
}
