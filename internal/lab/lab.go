// Package lab asks whether a version of a game is a good game, by having bots play it.
package lab

import (
	"context"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/selfplay"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
)

// The limits of a study.
const (
	MaxGames    = 100_000
	MaxVersions = 100
	MaxThink    = 10 * time.Second
)

// Study is a plan of experiments. The same study gives the same report on any number of cores.
type Study struct {
	Version
	// Sweeps vary the version: every combination of their values is studied.
	Sweeps []Sweep
	// Games is how many games of each version bots of the same Level play.
	Games int
	Level bot.Level
	// SkillGames is how many more a strong bot plays against normal ones, taking each seat in turn.
	SkillGames int
	Think      time.Duration
	Seed       uint64

	// Workers is the number of games at once; 0 is one for each core.
	Workers int
	// Progress, unless nil, is told after each game how many are done.
	Progress func(done int)
}

// Total counts the games of a study that passes [Study.Check].
func (s Study) Total() int {
	total := s.Games + s.skillGames()
	for _, sweep := range s.Sweeps {
		total *= len(sweep.Values)
	}
	return total
}

// skillGames is none for a lone player, who has nobody to beat.
func (s Study) skillGames() int {
	if s.Seats == 1 {
		return 0
	}
	return s.SkillGames
}

// Check refuses a study that is past a limit, or any of whose versions cannot be played.
func (s Study) Check() error {
	_, err := s.versions()
	return err
}

func (s Study) versions() ([]Version, error) {
	switch {
	case s.Games < 1 || s.Games > MaxGames:
		return nil, fault.New("lab.games", "the number of games must be from 1 to %d, not %d", MaxGames, s.Games)
	case s.SkillGames < 0 || s.SkillGames > MaxGames:
		return nil, fault.New("lab.skill-games", "the number of games that test skill must be from 0 to %d, not %d", MaxGames, s.SkillGames)
	case s.Think <= 0 || s.Think > MaxThink:
		return nil, fault.New("lab.think", "the time for a move must be above 0 and at most %v, not %v", MaxThink, s.Think)
	}
	if _, err := bot.ParseLevel(string(s.Level)); err != nil {
		return nil, err
	}
	versions, err := s.sweep(s.Sweeps)
	if err != nil {
		return nil, err
	}
	for _, v := range versions {
		if _, err := v.deal(s.Seed, 0); err != nil {
			return nil, err
		}
	}
	return versions, nil
}

// Run plays the study's games. Every version gets the same dice.
func (s Study) Run(ctx context.Context) (Report, error) {
	versions, err := s.versions()
	if err != nil {
		return Report{}, err
	}
	s.SkillGames = s.skillGames()
	report := s.newReport()
	each := s.Games + s.SkillGames
	for i, v := range versions {
		batch := selfplay.Batch{Games: each, Workers: s.Workers}
		if s.Progress != nil {
			batch.Progress = func(done int) { s.Progress(i*each + done) }
		}
		result, err := s.examine(ctx, v, batch)
		if err != nil {
			return Report{}, err
		}
		report.Results = append(report.Results, result)
	}
	return report, nil
}

func (s Study) examine(ctx context.Context, v Version, batch selfplay.Batch) (Result, error) {
	watcher, err := newWatcher(v)
	if err != nil {
		return Result{}, err
	}
	endings, err := selfplay.Run(ctx, batch, func(ctx context.Context, number int) (ending, error) {
		if number >= s.Games {
			return s.testSkill(ctx, v, number-s.Games)
		}
		match, err := v.play(ctx, s.Seed, number, func(game.Seat) bot.Options { return bot.Options{Level: s.Level, Think: s.Think} })
		if err != nil {
			return ending{}, err
		}
		if watcher != nil {
			err = watcher.watch(number, match.View())
		}
		return endingOf(match), err
	})
	if err != nil {
		return Result{}, err
	}
	result := Result{Swept: catalog.Settings{}, Outcome: sumUp(endings[:s.Games], v.Seats)}
	for _, sweep := range s.Sweeps {
		result.Swept[sweep.Key] = v.Settings[sweep.Key]
	}
	if s.SkillGames > 0 {
		result.Skill = new(skillIn(endings[s.Games:], v.Seats))
	}
	if watcher != nil {
		result.Roaches = watcher.findings()
	}
	result.judge()
	return result, nil
}

func (s Study) newReport() Report {
	r := Report{
		Version: reportVersion, Game: s.Game.Name, Seats: s.Seats, Settings: s.withLimit(), Swept: []string{},
		Level: s.Level, ThinkMS: float64(s.Think) / float64(time.Millisecond), Seed: s.Seed, SkillGames: s.SkillGames,
	}
	for _, sweep := range s.Sweeps {
		r.Swept = append(r.Swept, sweep.Key)
		delete(r.Settings, sweep.Key)
	}
	return r
}
