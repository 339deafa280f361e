package input

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestAShareTextIsReadAsAnySystemSavesIt(t *testing.T) {
	const text = "Mini\u00A0Sudoku n.º\u00A0301\u00A0|\u00A00:51\r\nlnkd.in/minisudoku.\r\n"
	wide, wideErr := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	western, westernErr := charmap.Windows1252.NewEncoder().String(text)
	if err := errors.Join(wideErr, westernErr); err != nil {
		t.Fatal(err)
	}
	talk := strings.Repeat("Ann: and what about lunch\n", 1000)
	for _, saved := range []string{text, "\uFEFF" + text, wide, western, "[1/2/26, 9:14] Ann: " + text, talk + text} {
		shares, err := ReadShares(strings.NewReader(saved))
		if err != nil || len(shares) != 1 || shares[0].Title() != "Mini Sudoku #301" || shares[0].Score() != "0:51" {
			t.Errorf("%.60q gives %+v, %v", saved, shares, err)
		}
		wantShareText(t, saved)
	}
}

func TestAShareTextIsNeverTakenForAPuzzle(t *testing.T) {
	for _, text := range []string{
		"Queens #512",
		"Zip #7 | 9:99",
		"Pinpoint #700\n🤔 📌 ⬜ ⬜ ⬜ (2/5)",
		strings.Repeat("Zip #123 | 0:24\n", 30),
	} {
		wantShareText(t, text)
	}
}

func wantShareText(t *testing.T, text string) {
	t.Helper()
	for item := range Read(strings.NewReader(text), "") {
		if _, ok := errors.AsType[*ShareText](item.Err); !ok {
			t.Errorf("%.60q gives %+v", text, item)
		}
	}
}
