package play

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"

	"puzzle-arena/solver/duel"
)

// A player is a duel.Spec in its text form, or a person.
type player string

const person player = ""

func level(n int) player { return player(duel.Spec{Method: duel.Graded, Level: n}.String()) }

// levels lists the levels of play from the weakest up.
func levels() []player {
	players := make([]player, duel.Levels)
	for i := range players {
		players[i] = level(i + 1)
	}
	return players
}

// ratedLevels names a game's levels with their ratings.
func ratedLevels(rules *duel.Rules) []string {
	names := namesOf(levels())
	for i, rating := range rules.Ratings {
		names[i] += fmt.Sprint(" · about ", rating)
	}
	return names
}

func namesOf(players []player) []string {
	names := make([]string, len(players))
	for i, p := range players {
		names[i] = p.name()
	}
	return names
}

// parsePlayer reads a level's name, or a player as the match command names it.
func parsePlayer(text string) (player, error) {
	for _, p := range levels() {
		if p.name() == text {
			return p, nil
		}
	}
	spec, err := duel.ParseSpec(text)
	return player(spec.String()), err
}

func (p player) name() string {
	for i, name := range duel.LevelNames {
		if p == level(i+1) {
			return fmt.Sprintf("Level %d · %s", i+1, name)
		}
	}
	return string(p)
}

// tag names the player in a game's header.
func (p player) tag() string {
	switch {
	case p == person:
		return "Player"
	case p.isUCI():
		return string(p)
	}
	return "Puzzle Arena " + string(p)
}

// isUCI reports whether the player is another program.
func (p player) isUCI() bool {
	return strings.HasPrefix(strings.TrimSpace(string(p)), string(duel.UCI))
}

// bookMove returns a move of a known opening, for as long as the player is a level that knows it.
func (p player) bookMove(position duel.Position) (duel.Move, bool) {
	spec, err := duel.ParseSpec(string(p))
	if err != nil || spec.Method != duel.Graded || position.Rules().Book == nil {
		return duel.Move{}, false
	}
	return position.Rules().Book().Choose(position, spec.Level, rand.New(rand.NewPCG(rand.Uint64(), 0)))
}

// An engine is a player that is built when it is first asked. It is for background jobs, and
// lets one that has just been cancelled finish before the next begins.
type engine struct {
	player player
	seed   uint64

	mutex sync.Mutex
	built duel.Player
}

func (e *engine) think(ctx context.Context, game duel.Game, limits duel.Limits) (duel.Thought, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if err := e.build(ctx, game.Rules()); err != nil {
		return duel.Thought{}, err
	}
	return e.built.Think(ctx, game, limits)
}

func (e *engine) analyse(
	ctx context.Context, game duel.Game, limits duel.Limits, lines int, report func([]duel.Thought),
) ([]duel.Thought, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if err := e.build(ctx, game.Rules()); err != nil {
		return nil, err
	}
	return duel.Analyse(ctx, e.built, game, limits, lines, report)
}

func (e *engine) build(ctx context.Context, rules *duel.Rules) error {
	if ctx.Err() != nil || e.built != nil {
		return ctx.Err()
	}
	spec, err := duel.ParseSpec(string(e.player))
	if err == nil {
		e.built, err = rules.NewPlayer(spec, e.seed)
	}
	return err
}

func (e *engine) close() {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.built != nil {
		_ = e.built.Close() // nothing more is wanted of it
		e.built = nil
	}
}
