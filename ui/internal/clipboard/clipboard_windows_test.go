package clipboard

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"sync"
	"testing"
	"time"
	"unicode/utf16"

	"golang.org/x/image/bmp"

	"puzzle-arena/internal/windesk"
)

type formats = map[windesk.Format][]byte

// wide encodes text as Windows holds it.
func wide(text string) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(text+"\x00")))
	return data
}

// files encodes a DROPFILES: where the names begin, a point, a flag, and that the names are wide.
func files(names string) []byte {
	header, _ := binary.Append(nil, binary.LittleEndian, []uint32{20, 0, 0, 0, 1})
	return append(header, wide(names)...)
}

// sample returns one picture as a PNG file and a BMP file.
func sample(t *testing.T) (asPNG, asBMP []byte) {
	picture := image.NewGray(image.Rect(0, 0, 16, 16))
	picture.Pix = noise(16 * 16)
	var pngFile, bmpFile bytes.Buffer
	if png.Encode(&pngFile, picture) != nil || bmp.Encode(&bmpFile, picture) != nil {
		t.Fatal("the sample cannot be encoded")
	}
	return pngFile.Bytes(), bmpFile.Bytes()
}

func TestReadOnWindows(t *testing.T) {
	asPNG, asBMP := sample(t)
	dib := asBMP[bmpFileHeader:]
	for _, c := range []struct {
		copied formats
		want   Content
	}{
		{formats{windesk.PNG(): asPNG, windesk.DIB: dib}, Content{Picture: asPNG}},
		{formats{windesk.DIB: dib}, Content{Picture: asBMP}},
		{formats{windesk.DIB: dib, windesk.Text: wide("5\t3")}, Content{Picture: asBMP, Text: "5\t3"}},
		{formats{windesk.PNG(): asPNG, windesk.Text: wide("https://example.com/a.png")}, Content{Picture: asPNG}},
		{formats{windesk.Text: wide("café, ♘f3")}, Content{Text: "café, ♘f3"}},
		{formats{windesk.Files: files("C:\\é a.png\x00C:\\b.png\x00")}, Content{Text: "C:\\é a.png\nC:\\b.png"}},
	} {
		windesk.Copy(t, c.copied)
		expect(t, c.want)
	}
	windesk.Copy(t, nil)
	expectError(t, ErrEmpty)
}

func TestReadsAtOnceAllSucceed(t *testing.T) {
	picture := noise(1 << 20)
	windesk.Copy(t, formats{windesk.PNG(): picture})
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			for range 25 {
				expect(t, Content{Picture: picture})
			}
		})
	}
	readers.Wait()
}

func TestReadGivesUpOnAClipboardThatStaysOpen(t *testing.T) {
	beImpatient(t)
	windesk.Hold(t, func() { expectError(t, errSilent) })
}

func TestWriteOnWindows(t *testing.T) {
	asPNG, asBMP := sample(t)
	if err := WritePicture(t.Context(), asPNG); err != nil {
		t.Fatal(err)
	}
	expect(t, Content{Picture: asPNG})
	windesk.Hold(t, func() {
		if dib, err := get(formatDIB); !bytes.Equal(dib, asBMP[bmpFileHeader:]) {
			t.Errorf("the bitmap has %d bytes: %v", len(dib), err)
		}
	})
}

func TestWatchSeesOnlyOthersPictures(t *testing.T) {
	copyPicture := func(picture []byte) { windesk.Copy(t, formats{windesk.PNG(): picture}) }
	found := startWatch(t)
	awaitWatch(t, found, copyPicture)

	asPNG, _ := sample(t)
	if err := WritePicture(t.Context(), asPNG); err != nil {
		t.Fatal(err)
	}
	time.Sleep(2 * watchInterval) // a chance to report it wrongly
	copyPicture([]byte("a screenshot"))
	expectNext(t, found, "a screenshot")
}
