package pipeline

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/shared"
	"puzzle-arena/internal/source"
	"puzzle-arena/vision"
)

// sharedGridPictures returns the files of the real screenshots of the grid games.
func sharedGridPictures(b *testing.B) (files [][]byte) {
	b.Helper()
	for _, game := range games.Deduced {
		paths, _ := filepath.Glob(filepath.Join(shared.Path(b, "screenshots/"+string(game.Kind)), "[0-9]*"))
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				b.Fatal(err)
			}
			files = append(files, data)
		}
	}
	return files
}

// onDesktops lays every so many pictures on a 4K screen, as a PNG.
func onDesktops(b *testing.B, files [][]byte, every int) (desktops [][]byte) {
	b.Helper()
	for i := 0; i < len(files); i += every {
		picture, err := vision.Decode(files[i])
		if err != nil {
			b.Fatal(err)
		}
		size := picture.Rect.Size()
		scale := min(1, 3000/float64(size.X), 2000/float64(size.Y))
		size = image.Pt(int(float64(size.X)*scale), int(float64(size.Y)*scale))
		desktop := image.NewRGBA(image.Rect(0, 0, 3840, 2160))
		draw.Draw(desktop, desktop.Rect, image.NewUniform(color.RGBA{0xf3, 0xf2, 0xef, 0xff}), image.Point{}, draw.Src)
		box := image.Rectangle{Max: size}
		draw.Draw(desktop, box.Add(image.Pt(417, 131)), placed(picture, size, box), image.Point{}, draw.Src)
		var file bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, desktop); err != nil {
			b.Fatal(err)
		}
		desktops = append(desktops, file.Bytes())
	}
	return desktops
}

// compareWithDecoding times the whole way from bytes to a verified answer against Go's own decoders.
func compareWithDecoding(b *testing.B, files [][]byte) {
	b.Helper()
	for _, file := range files { // loads the models
		First(b.Context(), Options{}, source.Bytes("picture", file))
	}
	var decoding, solving time.Duration
	for b.Loop() {
		for _, file := range files {
			start := time.Now()
			if _, _, err := image.Decode(bytes.NewReader(file)); err != nil {
				b.Fatal(err)
			}
			decoded := time.Now()
			First(b.Context(), Options{}, source.Bytes("picture", file))
			decoding += decoded.Sub(start)
			solving += time.Since(decoded)
		}
	}
	b.ReportMetric(float64(solving)/float64(decoding), "×decoding")
	b.ReportMetric(solving.Seconds()*1000/float64(b.N*len(files)), "ms/picture")
}

func BenchmarkPictures(b *testing.B) { compareWithDecoding(b, sharedGridPictures(b)) }

func BenchmarkDesktops(b *testing.B) { compareWithDecoding(b, onDesktops(b, sharedGridPictures(b), 6)) }

// BenchmarkPastes reports the process's peak memory after 100 pastes and after 500. Every tenth is a 4K desktop.
func BenchmarkPastes(b *testing.B) {
	files := sharedGridPictures(b)
	desktops := onDesktops(b, files, 40)
	for b.Loop() {
		for paste := 1; paste <= 500; paste++ {
			file := files[paste*7%len(files)]
			if paste%10 == 0 {
				file = desktops[paste/10%len(desktops)]
			}
			First(b.Context(), Options{}, source.Bytes("picture", file))
			if paste == 100 || paste == 500 {
				b.ReportMetric(peakMegabytes(b), "MB/"+strconv.Itoa(paste)+"pastes")
			}
		}
	}
}

func peakMegabytes(b *testing.B) float64 {
	b.Helper()
	status, err := os.ReadFile("/proc/self/status")
	found := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status)
	if err != nil || found == nil {
		b.Skip("peak memory is read from Linux's /proc")
	}
	kilobytes, _ := strconv.ParseFloat(string(found[1]), 64) // digits, by the pattern
	return kilobytes / 1024
}
