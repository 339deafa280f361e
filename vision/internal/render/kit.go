package render

import (
	"bytes"
	"context"
	"fmt"
	"image"
	_ "image/gif" // some piece sets
	_ "image/png" // the others, and the textures
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/image/font/gofont/gomedium"

	"puzzle-arena/internal/marks/paint"
)

// A Kit holds the fonts, piece sets and textures that pictures are drawn with.
type Kit struct {
	interfaceFonts, otherFonts []paint.Font
	pieces, bookPieces         []pieceSet
	textures                   []*image.RGBA
}

// An asset is some files of a Debian package.
type asset struct {
	pkg, folder string
	patterns    []string
}

// files returns the asset of some patterns, parted by spaces, in a folder under /usr/share.
func files(pkg, folder, patterns string) asset {
	return asset{pkg: pkg, folder: folder, patterns: strings.Fields(patterns)}
}

// Noto, Carlito, PT and Oxygen are left out, so that the browser benchmark has fonts that no reader has seen.
var (
	interfaceFonts = []asset{
		files("fonts-roboto-unhinted", "fonts/truetype/roboto/unhinted/RobotoTTF",
			"*-Light.* *-Regular.* *-Medium.* *-Bold.*"),
		files("fonts-inter", "fonts/opentype/inter", "*-Regular.* *-Medium.* *-SemiBold.* Inter-Bold.*"),
		files("fonts-open-sans", "fonts/truetype/open-sans", "*-Light.* *-Regular.* *-Semibold.* *-Bold.*"),
		files("fonts-liberation2", "fonts/truetype/liberation2", "*Sans-Regular.* *Sans-Bold.*"),
		files("fonts-lato", "fonts/truetype/lato", "*-Regular.* *-Semibold.* *-Black.*"),
		files("fonts-cantarell", "fonts/opentype/cantarell", "*-Regular.* *-Bold.*"),
		files("fonts-dejavu-core", "fonts/truetype/dejavu", "*Sans.* *Sans-Bold.*"),
	}
	otherFonts = []asset{
		files("fonts-dejavu-core", "fonts/truetype/dejavu", "*Serif.* *Serif-Bold.* *Mono.* *Mono-Bold.*"),
		files("fonts-liberation2", "fonts/truetype/liberation2", "*Serif-Regular.* *Serif-Bold.* *Sans-Italic.*"),
		files("fonts-urw-base35", "fonts/opentype/urw-base35", "C059-Roman.* *-Bold.* *-Book.* *-Demi.* *-Regular.*"),
		files("fonts-quicksand", "fonts/truetype/quicksand", "*.ttf"),
		files("fonts-comfortaa", "fonts/truetype/comfortaa", "*.ttf"),
		files("fonts-league-spartan", "fonts/opentype/league-spartan",
			"*-Light.* *-Regular.* *-SemiBold.* *-ExtraBold.*"),
		files("fonts-adf-gillius", "fonts/truetype/adf", "Gillius*-Regular.* Gillius*-Bold.*"),
		files("fonts-sil-andika", "fonts/truetype/andika", "*-Regular.* *-Bold.*"),
		files("fonts-jura", "fonts/opentype/jura", "*-Medium.* *-Bold.*"),
	}
	textures = []asset{files("pychess", "pychess/boards", "*.png")}
)

// Installed loads the kit from the system's packages. Piece sets take a while, so they are optional.
func Installed(ctx context.Context, withPieces bool) (kit *Kit, err error) {
	kit = new(Kit)
	kit.interfaceFonts, err = load(interfaceFonts, readFont)
	if err != nil {
		return nil, err
	}
	kit.otherFonts, err = load(otherFonts, readFont)
	if err != nil {
		return nil, err
	}
	kit.textures, err = load(textures, readPicture)
	if err != nil {
		return nil, err
	}
	if !withPieces {
		return kit, nil
	}
	kit.bookPieces, err = loadBookPieces()
	if err != nil {
		return nil, err
	}
	kit.pieces, err = loadPieceSets(ctx)
	return kit, err
}

// builtinKit draws the plain looks, and needs nothing installed.
var builtinKit = sync.OnceValue(func() *Kit {
	font, err := paint.ParseFont(gomedium.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return &Kit{interfaceFonts: []paint.Font{font}}
})

func (k *Kit) font(d sampler) paint.Font {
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
				const advice = "training pictures are drawn with files from the Debian package %s: install it"
				return nil, fmt.Errorf(advice, a.pkg)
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

func readFont(path string) (paint.Font, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return paint.ParseFont(data)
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
	return paint.Crop(img, img.Bounds()), nil
}
