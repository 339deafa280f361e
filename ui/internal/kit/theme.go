// Package kit holds the window's theme and the small parts that every screen is built from.
package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// The colours that the theme adds to Fyne's.
const (
	ColorSurface     fyne.ThemeColorName = "surface" // cards, which stand on the background
	ColorRail        fyne.ThemeColorName = "rail"
	ColorMuted       fyne.ThemeColorName = "muted" // secondary text
	ColorPrimaryWash fyne.ThemeColorName = "primaryWash"
	ColorSuccessWash fyne.ThemeColorName = "successWash"
	ColorWarningWash fyne.ThemeColorName = "warningWash"
	ColorErrorWash   fyne.ThemeColorName = "errorWash"
	ColorNone        fyne.ThemeColorName = "none"
)

// The distances that screens share.
const (
	Margin = 16 // round a screen
	Gap    = 8  // between its parts
	Radius = 12 // of a card's corners
)

// palette gives each colour as 0xRRGGBBAA, in the light variant and in the dark one.
var palette = map[fyne.ThemeColorName][2]uint32{
	ColorSurface:     {0xFFFFFFFF, 0x1F222DFF},
	ColorRail:        {0xEBEDF5FF, 0x101218FF},
	ColorMuted:       {0x5C637AFF, 0xA0A6BAFF},
	ColorPrimaryWash: {0xDFE2FAFF, 0x2B3057FF},
	ColorSuccessWash: {0xDFF3E7FF, 0x173527FF},
	ColorWarningWash: {0xFCF2D9FF, 0x372F19FF},
	ColorErrorWash:   {0xFCE4E4FF, 0x412024FF},
	ColorNone:        {0, 0},

	theme.ColorNameBackground:          {0xF6F7FBFF, 0x161820FF},
	theme.ColorNameForeground:          {0x1B1E2BFF, 0xE9EBF3FF},
	theme.ColorNamePrimary:             {0x4F5BD5FF, 0x8C96FFFF},
	theme.ColorNameHyperlink:           {0x4F5BD5FF, 0x8C96FFFF},
	theme.ColorNameForegroundOnPrimary: {0xFFFFFFFF, 0x12142BFF},
	theme.ColorNameSuccess:             {0x177A47FF, 0x5FD396FF},
	theme.ColorNameForegroundOnSuccess: {0xFFFFFFFF, 0x0C2217FF},
	theme.ColorNameWarning:             {0x9A6400FF, 0xF0BE58FF},
	theme.ColorNameForegroundOnWarning: {0xFFFFFFFF, 0x261C06FF},
	theme.ColorNameError:               {0xC22F38FF, 0xFF8489FF},
	theme.ColorNameForegroundOnError:   {0xFFFFFFFF, 0x2B0C0EFF},
	theme.ColorNameButton:              {0x28326E16, 0xC8D0FF1A}, // see-through, to suit any card or banner
	theme.ColorNameDisabledButton:      {0x28326E0A, 0xC8D0FF0A},
	theme.ColorNameDisabled:            {0x9298ACFF, 0x666C80FF},
	theme.ColorNamePlaceHolder:         {0x777E94FF, 0x868CA1FF},
	theme.ColorNameHover:               {0x28326E14, 0xC8D0FF16},
	theme.ColorNameFocus:               {0x1C2AC04D, 0xC4CAFF59},
	theme.ColorNameSelection:           {0x4F5BD533, 0x8C96FF40},
	theme.ColorNameInputBackground:     {0xECEEF6FF, 0x262A37FF},
	theme.ColorNameInputBorder:         {0xA9AFC6FF, 0x5A6179FF},
	theme.ColorNameSeparator:           {0xE0E3EEFF, 0x2D3140FF},
	theme.ColorNameHeaderBackground:    {0xEBEDF5FF, 0x1F222DFF},
	theme.ColorNameMenuBackground:      {0xFFFFFFFF, 0x262A37FF},
	theme.ColorNameOverlayBackground:   {0xFFFFFFFF, 0x1F222DFF},
	theme.ColorNameShadow:              {0x1B1E2B24, 0x00000066},
	theme.ColorNameScrollBar:           {0x1B1E2B55, 0xE9EBF355},
}

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:            13.5,
	theme.SizeNameCaptionText:     11.5,
	theme.SizeNameSubHeadingText:  17,
	theme.SizeNameHeadingText:     24,
	theme.SizeNameInlineIcon:      18,
	theme.SizeNameInputRadius:     8,
	theme.SizeNameSelectionRadius: 8,
}

type arenaTheme struct {
	fyne.Theme
	forced *fyne.ThemeVariant
}

// SystemTheme returns the theme that is light or dark as the system is.
func SystemTheme() fyne.Theme { return &arenaTheme{Theme: theme.DefaultTheme()} }

// FixedTheme returns the theme in one variant, whatever the system's is.
func FixedTheme(variant fyne.ThemeVariant) fyne.Theme {
	return &arenaTheme{Theme: theme.DefaultTheme(), forced: &variant}
}

func (t *arenaTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if t.forced != nil {
		variant = *t.forced
	}
	pair, own := palette[name]
	if !own {
		return t.Theme.Color(name, variant)
	}
	rgba := pair[0]
	if variant == theme.VariantDark {
		rgba = pair[1]
	}
	chosen := color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
	if name == theme.ColorNameForeground {
		return legibleInMenus(chosen)
	}
	return chosen
}

// legibleInMenus returns an opaque colour with an alpha that no eye can tell from full. Fyne 2.7 takes the
// low byte of 95% of that alpha for a menu's shortcuts, which for a full one is too faint to read.
func legibleInMenus(opaque color.Color) color.Color {
	r, g, b, _ := opaque.RGBA()
	return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xFF70}
}

func (t *arenaTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, own := sizes[name]; own {
		return size
	}
	return t.Theme.Size(name)
}

// IsDark reports whether the window is dark just now.
func IsDark() bool {
	r, g, b, _ := theme.Color(theme.ColorNameBackground).RGBA()
	const midGrey = 0x8000
	return r+g+b < 3*midGrey
}
