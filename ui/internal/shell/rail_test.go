package shell

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

func TestARailOfEightFitsTheShortestWindow(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(kit.FixedTheme(theme.VariantLight))
	specs := slices.Repeat([]screen.Spec{{Name: screen.Settings, Icon: kit.IconSolve}}, 8)
	needed := newRail(specs, nil).content.MinSize().Height
	if room := (frame{}).MinSize(nil).Height; needed > room {
		t.Errorf("the rail needs %v px of %v", needed, room)
	}
}
