package render

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif" // some piece sets
	_ "image/png" // the others, and the textures
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/image/font/gofont/gomedium"

	"puzzle-arena/vision/internal/canvas"
)

// A Kit holds the fonts, piece sets and textures that pictures are drawn with.
type Kit struct {
	interfaceFonts, otherFonts []canvas.Font
	pieces                     []pieceSet
	textures                   []*image.RGBA
}

// An asset is some files of a Debian package.
type asset struct {
	pkg, folder string
	patterns    []string
}

// Noto, Carlito, PT and Oxygen are left out, so that the browser benchmark has fonts that no reader has seen.
var (
	interfaceFonts = []asset{
		{"fonts-roboto-unhinted", "fonts/truetype/roboto/unhinted/RobotoTTF", []string{"*-Light.*", "*-Regular.*", "*-Medium.*", "*-Bold.*"}},
		{"fonts-inter", "fonts/opentype/inter", []string{"*-Regular.*", "*-Medium.*", "*-SemiBold.*", "Inter-Bold.*"}},
		{"fonts-open-sans", "fonts/truetype/open-sans", []string{"*-Light.*", "*-Regular.*", "*-Semibold.*", "*-Bold.*"}},
		{"fonts-liberation2", "fonts/truetype/liberation2", []string{"*Sans-Regular.*", "*Sans-Bold.*"}},
		{"fonts-lato", "fonts/truetype/lato", []string{"*-Regular.*", "*-Semibold.*", "*-Black.*"}},
		{"fonts-cantarell", "fonts/opentype/cantarell", []string{"*-Regular.*", "*-Bold.*"}},
		{"fonts-dejavu-core", "fonts/truetype/dejavu", []string{"*Sans.*", "*Sans-Bold.*"}},
	}
	otherFonts = []asset{
		{"fonts-dejavu-core", "fonts/truetype/dejavu", []string{"*Serif.*", "*Serif-Bold.*", "*Mono.*", "*Mono-Bold.*"}},
		{"fonts-liberation2", "fonts/truetype/liberation2", []string{"*Serif-Regular.*", "*Serif-Bold.*", "*Sans-Italic.*"}},
		{"fonts-urw-base35", "fonts/opentype/urw-base35", []string{"C059-Roman.*", "*-Bold.*", "*-Book.*", "*-Demi.*", "*-Regular.*"}},
		{"fonts-quicksand", "fonts/truetype/quicksand", []string{"*.ttf"}},
		{"fonts-comfortaa", "fonts/truetype/comfortaa", []string{"*.ttf"}},
		{"fonts-league-spartan", "fonts/opentype/league-spartan", []string{"*-Light.*", "*-Regular.*", "*-SemiBold.*", "*-ExtraBold.*"}},
		{"fonts-adf-gillius", "fonts/truetype/adf", []string{"Gillius*-Regular.*", "Gillius*-Bold.*"}},
		{"fonts-sil-andika", "fonts/truetype/andika", []string{"*-Regular.*", "*-Bold.*"}},
		{"fonts-jura", "fonts/opentype/jura", []string{"*-Medium.*", "*-Bold.*"}},
	}
	textures = []asset{{"pychess", "pychess/boards", []string{"*.png"}}}
)

// Installed loads the kit from the system's packages. Piece sets take a while, so they are optional.
func Installed(ctx context.Context, withPieces bool) (kit *Kit, err error) {
	kit = new(Kit)
	if kit.interfaceFonts, err = load(interfaceFonts, readFont); err != nil {
		return nil, err
	}
	if kit.otherFonts, err = load(otherFonts, readFont); err != nil {
		return nil, err
	}
	if kit.textures, err = load(textures, readPicture); err != nil {
		return nil, err
	}
	if withPieces {
		kit.pieces, err = loadPieceSets(ctx)
	}
	return kit, err
}

// builtinKit draws the plain looks, and needs nothing installed.
var builtinKit = sync.OnceValue(func() *Kit {
	font, err := canvas.ParseFont(gomedium.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return &Kit{interfaceFonts: []canvas.Font{font}}
})

func (k *Kit) font(d dice) canvas.Font {
	switch {
	case d.chance(0.03):
		return builtinKit().interfaceFonts[0]
	case d.chance(0.35):
		return oneOf(d, k.otherFonts...)
	}
	return oneOf(d, k.interfaceFonts...)
}

// load reads every file of the assets, and names the package to install if one is missing.
func load[T any](assets []asset, read func(path string) (T, error)) ([]T, error) {
	var all []T
	for _, a := range assets {
		for _, pattern := range a.patterns {
			paths, err := filepath.Glob(filepath.Join("/usr/share", a.folder, pattern))
			if err != nil || len(paths) == 0 {
				return nil, fmt.Errorf("training pictures are drawn with files from the Debian package %s: install it", a.pkg)
			}
			for _, path := range paths {
				item, err := read(path)
				if err != nil {
					return nil, fmt.Errorf("%s: %w", path, err)
				}
				all = append(all, item)
			}
		}
	}
	return all, nil
}

func readFont(path string) (canvas.Font, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return canvas.ParseFont(data)
}

func readPicture(path string) (*image.RGBA, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return decode(data)
}

func decode(data []byte) (*image.RGBA, error) {
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return cut(img, img.Bounds()), nil
}

// cut copies part of a picture.
func cut(img image.Image, part image.Rectangle) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: part.Size()})
	draw.Draw(out, out.Rect, img, part.Min, draw.Src)
	return out
}
