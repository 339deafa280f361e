// Package pictured is what the word games' screens show of a picture: the card, its unsure words, and Follow.
package pictured

import (
	"context"
	"errors"
	"image"
	"reflect"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/card"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/capture"
	"puzzle-arena/ui/internal/follow"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/settings"
)

const (
	margin      = 0.2 // what shows round the card, in rows of it
	detailWidth = 330 // of the enlarged clue
)

// A Pane shows the card that was last read, and follows it if that was on the screen.
type Pane struct {
	Content *fyne.Container

	host *screen.Host
	take func(pipeline.Result) // a change in the card that is followed
	lane *job.Lane

	picture, detail *canvas.Image
	notes           *kit.Text
	follow          *widget.Button
	sign            *kit.Panel
	signWords       *kit.Text

	card      card.Card
	onScreen  image.Rectangle // empty unless the card was read there
	following bool
}

// NewPane returns a hidden pane, whose picture will have some height.
func NewPane(host *screen.Host, height float32, take func(pipeline.Result)) *Pane {
	p := &Pane{
		host:      host,
		take:      take,
		lane:      host.Jobs.NewLane(),
		picture:   &canvas.Image{FillMode: canvas.ImageFillContain},
		detail:    &canvas.Image{FillMode: canvas.ImageFillContain},
		notes:     kit.Caption("").Colored(theme.ColorNameWarning).Wrapped(),
		signWords: kit.NewText("").Bold().Truncated(),
	}
	p.picture.SetMinSize(fyne.NewSize(0, height))
	p.follow = widget.NewButtonWithIcon("Follow", theme.VisibilityIcon(), p.ToggleFollowing)

	onTop := widget.NewCheck(screen.StayOnTop, func(wanted bool) {
		if wanted != host.Settings().StayOnTop {
			host.Change(func(values *settings.Values) { values.StayOnTop = wanted })
		}
	})
	update := func() { onTop.SetChecked(host.Settings().StayOnTop) }
	update()
	host.OnChange(update)
	line := kit.Row(0, kit.Grow(p.signWords), onTop, kit.Quiet("Stop", nil, p.ToggleFollowing))
	p.sign = kit.NewPanel(kit.ColorSuccessWash, kit.Inset(kit.Gap, 0, line))

	p.Content = kit.Column(kit.Gap, p.follow, p.sign, p.notes, p.detail, p.picture)
	p.Content.Hide()
	return p
}

// Receive shows the card of a parcel, and stops following. A parcel without a card leaves the pane empty.
func (p *Pane) Receive(parcel screen.Parcel) {
	p.Clear()
	if parcel.Result != nil && parcel.Result.HasCard() {
		p.show(*parcel.Result, parcel.Shot)
	}
}

// Clear takes the picture away, and stops following.
func (p *Pane) Clear() {
	p.stop()
	p.picture.Image = nil
	p.detail.Image = nil
	p.onScreen = image.Rectangle{}
	p.Content.Hide()
}

// show keeps a copy of the card alone, so that the rest of the picture is let go.
func (p *Pane) show(result pipeline.Result, shot *capture.Shot) {
	p.card = *result.Picture.Card
	if shot != nil {
		p.onScreen = p.card.Box.Add(shot.Corner)
	}
	place := result.Place(margin)
	whole := result.Picture.Image
	p.picture.Image = paint.Crop(whole, place.Intersect(whole.Rect))
	kit.ShowIf(!p.card.Detail.Empty(), p.detail)
	if !p.card.Detail.Empty() {
		strip := p.card.Detail.Inset(place.Min.Y - p.card.Box.Min.Y)
		strip.Min.X, strip.Max.X = place.Min.X, place.Max.X
		p.detail.Image = paint.Crop(whole, strip.Intersect(whole.Rect))
		p.detail.SetMinSize(fyne.NewSize(0, detailWidth*float32(strip.Dy())/float32(strip.Dx())))
	}
	p.notes.SetText(strings.Join(result.Notes, " "))
	kit.ShowIf(len(result.Notes) > 0, p.notes)
	p.Content.Show()
	p.refresh()
}

func (p *Pane) refresh() {
	kit.ShowIf(!p.onScreen.Empty() && !p.following, p.follow)
	kit.ShowIf(p.following, p.sign)
	p.Content.Refresh()
}

// ToggleFollowing serves the Follow command.
func (p *Pane) ToggleFollowing() {
	switch {
	case p.following:
		p.stop()
	case p.onScreen.Empty():
		p.host.Toast.Say(kit.Info, "Use “"+screen.ReadScreen+"” first, so that there is a game to follow.")
	default:
		p.start()
	}
}

// Leave is for when the pane goes out of sight, where following must never go on.
func (p *Pane) Leave() {
	if p.following {
		p.stop()
		p.host.Toast.Say(kit.Info, "Following has stopped.")
	}
}

func (p *Pane) stop() {
	p.following = false
	p.lane.Cancel()
	p.refresh()
}

func (p *Pane) start() {
	follower := follow.CardFollower{
		Kind:     p.card.Kind,
		Box:      p.onScreen,
		Window:   p.host.Native.Handle(),
		Interval: follow.Interval,
	}
	desktop := p.host.Desktop
	p.following = true
	p.showCovered(false)

	job.Start(p.lane, "", func(ctx context.Context) (struct{}, error) {
		display, err := desktop.Connect()
		if err != nil {
			return struct{}{}, err
		}
		defer display.Close()
		return struct{}{}, follower.Run(ctx, display, func(sight follow.CardSight) {
			job.Post(ctx, func() { p.see(sight) })
		})
	}, func(_ struct{}, err error) {
		p.stop()
		if errors.Is(err, follow.ErrGone) {
			err = errors.New("the game is no longer on the screen, so following has stopped")
		}
		p.host.Toast.Say(kit.Gentle, say.Sentence(err.Error()))
	})
}

func (p *Pane) see(sight follow.CardSight) {
	p.showCovered(sight.Covered)
	if sight.Covered || !sight.Result.HasCard() {
		return
	}
	seen := sight.Result.Picture.Card
	if reflect.DeepEqual(seen.Rows, p.card.Rows) && reflect.DeepEqual(seen.Tried, p.card.Tried) {
		return // as when the caret blinks
	}
	p.show(sight.Result, &sight.Shot)
	p.take(sight.Result)
}

const coveredAdvice = "Move this window off the game, and following goes on."

// showCovered says whether the app's own window lies over the card.
func (p *Pane) showCovered(covered bool) {
	p.signWords.SetText("Following")
	p.sign.Fill = kit.ColorSuccessWash
	if covered {
		p.signWords.SetText("Paused")
		p.sign.Fill = kit.ColorWarningWash
		p.host.Toast.Say(kit.Gentle, coveredAdvice)
	} else if _, saying := p.host.Toast.Saying(); saying == coveredAdvice {
		p.host.Toast.Dismiss()
	}
	p.refresh()
}
