//go:build !windows && !darwin

package clipboard

import (
	"strings"
	"testing"
)

func TestTheBestPictureAndTheBestTextAreRead(t *testing.T) {
	for _, c := range []struct{ offered, picture, text string }{
		{"text/html text/plain UTF8_STRING image/jpeg image/png", "image/png", "UTF8_STRING"},
		{"text/uri-list image/jpeg", "image/jpeg", ""},
		{"UTF8_STRING text/uri-list", "", "text/uri-list"},
		{"image/svg+xml text/plain", "", "text/plain"},
		{"image/svg+xml text/html", "image/svg+xml", ""},
	} {
		echo := func(target string) ([]byte, error) { return []byte(target), nil }
		owner := offer{targets: strings.Fields(c.offered), fetch: echo}
		got, err := owner.read(request{})
		if err != nil || string(got.Picture) != c.picture || got.Text != c.text {
			t.Errorf("of %s it took %q and %q: %v", c.offered, got.Picture, got.Text, err)
		}
		if got, _ := owner.read(request{pictureOnly: true}); got.Text != "" {
			t.Errorf("of %s a watch read %s", c.offered, got.Text)
		}
	}
}
