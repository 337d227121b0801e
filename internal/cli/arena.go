package cli

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/internal/bot/arena"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/bot/selfplay"
	"github.com/igroteka/igroteka/internal/fault"
)

const (
	defaultArenaGames = 100
	maxArenaGames     = 1_000_000
	maxArenaWorkers   = 256
	maxArenaBots      = 16
)

type arenaFlags struct {
	game, preset, records string
	settings, mazes       []string
	games, workers        int
	solo, json            bool
	terms                 protocol.Terms
}

func (a *program) arenaCommand() *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena --game GAME BOT...",
		Short: a.lang.T("cli.arena"),
		Long:  a.lang.T("cli.arena.long"),
		Example: `  igroteka arena --game duel strong easy
  igroteka arena --game duel --games 20 --records games "exec:python3 bot.py" normal
  igroteka arena --game labyrinth --preset river --solo strong normal easy`,
		Args:      cobra.RangeArgs(1, maxArenaBots),
		ValidArgs: append(levelNames(), "exec:", "json:"),
		RunE:      func(cmd *cobra.Command, bots []string) error { return a.runArena(cmd, f, bots) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.game, "game", "", a.lang.T("cli.arena.game"))
	flags.StringVar(&f.preset, "preset", "", a.lang.T("cli.arena.preset"))
	flags.StringArrayVar(&f.settings, "set", nil, a.lang.T("cli.arena.set"))
	flags.StringArrayVar(&f.mazes, "maze", nil, a.lang.T("cli.arena.maze"))
	flags.IntVar(&f.games, "games", 0, a.lang.T("cli.arena.games", "Default", defaultArenaGames))
	flags.BoolVar(&f.solo, "solo", false, a.lang.T("cli.arena.solo"))
	flags.IntVar(&f.workers, "workers", 0, a.lang.T("cli.arena.workers"))
	flags.BoolVar(&f.json, "json", false, a.lang.T("cli.arena.json"))
	flags.StringVar(&f.records, "records", "", a.lang.T("cli.arena.records"))
	a.termsFlags(cmd, &f.terms)
	cobra.CheckErr(cmd.MarkFlagRequired("game"))
	suggest(cmd, "game", a.games.Names()...)
	return cmd
}

func (a *program) runArena(cmd *cobra.Command, f arenaFlags, bots []string) error {
	if cmd.Flags().Changed("games") && (f.games < 1 || f.games > maxArenaGames) {
		return badCall(errFlagRange("--games", 1, maxArenaGames))
	}
	contest, err := a.planContest(f, bots)
	if err != nil {
		return err
	}
	if f.records != "" {
		if contest.Save, err = contest.Archive(f.records, a.lang.Error); err != nil {
			return fileError{f.records, plainPathError(err)}
		}
	}
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()
	advance, erase := a.progressBar(contest.Games())
	contest.Progress = advance
	report, err := contest.Run(ctx)
	erase()
	switch {
	case ctx.Err() != nil:
		return fault.New("arena.interrupted", "the contest was interrupted")
	case err != nil:
		return err
	case f.json:
		out := json.NewEncoder(a.stdout)
		out.SetIndent("", "  ")
		out.SetEscapeHTML(false)
		return out.Encode(report)
	}
	return report.Print(a.stdout, a.lang)
}

func (a *program) planContest(f arenaFlags, bots []string) (c arena.Contest, err error) {
	g, err := a.games.Find(f.game)
	if err != nil {
		return c, badCall(err)
	}
	preset, err := g.Preset(f.preset)
	if err != nil {
		return c, badCall(err)
	}
	if f.workers < 0 || f.workers > maxArenaWorkers {
		return c, badCall(errFlagRange("--workers", 0, maxArenaWorkers))
	}
	c = arena.Contest{Rules: g.Rules, NewBot: g.NewBot, Bump: g.Bump, Workers: f.workers, Solo: f.solo || len(bots) == 1 || preset.Seats == 1}
	if c.Terms, err = settleTerms(f.terms); err != nil {
		return c, badCall(err)
	}
	for _, name := range bots {
		entrant, err := protocol.ParseEntrant(name)
		if err != nil {
			return c, badCall(err)
		}
		c.Entrants = append(c.Entrants, entrant)
	}
	changes, err := parseSettings(settingKeys(g), f.settings)
	if err != nil {
		return c, badCall(err)
	}
	deals := arenaDeals{game: g, settings: preset.With(c.Seats(), changes)}
	// A trial deal finds a wrong setting or number of seats before any file gets the blame.
	if _, err := deals.deal(0, c.Names()[:c.Seats()], selfplay.Source(c.Terms.Seed, 0, selfplay.DealStream)); err != nil {
		return c, badCall(err)
	}
	if len(f.mazes) > 0 {
		if f.preset == "" {
			deals.settings = changes
		}
		if err := a.readDeals(&deals, f.mazes, c.Names()[:c.Seats()], changes); err != nil {
			return c, err
		}
	}
	c.Deal, c.Deals = deals.deal, len(deals.files)
	if f.games == 0 && c.Deals == 0 {
		f.games = defaultArenaGames
	}
	switch {
	case f.games > 0 && c.Solo:
		c.Deals = f.games
	case f.games > 0:
		c.Deals = (f.games + len(bots) - 1) / len(bots)
	}
	return c, nil
}
