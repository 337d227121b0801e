package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/paperlog"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/labyrinth"
)

const (
	effortUnit = 1_000_000
	maxEffort  = 100_000
	// mostLines is as in a record, whose draw offers do not count as moves.
	mostLines = 10 * game.MaxMoves
)

// deduction is one call of deduce.
type deduction struct {
	*program
	view   game.View
	heard  *labyrinth.View
	effort deduce.Effort
}

func (a *program) deduceCommand() *cobra.Command {
	var (
		asJSON  bool
		witness string
		effort  int
		limit   time.Duration
	)
	cmd := &cobra.Command{
		Use:     "deduce FILE",
		Short:   a.lang.T("cli.deduce"),
		Example: "  igroteka replay --view game.txt | igroteka deduce -\n  igroteka deduce view.txt --witness 1=c3",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if effort < 1 || effort > maxEffort || limit < 0 {
				return badCall(fault.New("deduce.effort", "--effort must be from 1 to %d, and --time cannot be negative", maxEffort))
			}
			d := &deduction{program: a, effort: deduce.Effort(effort) * effortUnit}
			answer := d.printMap
			if asJSON {
				answer = d.printJSON
			}
			if cmd.Flags().Changed("witness") {
				seat, cell, err := parseWitness(witness)
				if err != nil {
					return badCall(err)
				}
				answer = func(ctx context.Context) error { return d.printWitness(ctx, seat, cell) }
			}
			return a.read(args[0], func(r io.Reader) error { return d.run(cmd.Context(), r, limit, answer) })
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, a.lang.T("cli.deduce.json"))
	cmd.Flags().StringVar(&witness, "witness", "", a.lang.T("cli.deduce.witness"))
	cmd.Flags().IntVar(&effort, "effort", int(deduce.Thorough/effortUnit), a.lang.T("cli.deduce.effort"))
	cmd.Flags().DurationVar(&limit, "time", 0, a.lang.T("cli.deduce.time"))
	cmd.MarkFlagsMutuallyExclusive("json", "witness")
	return cmd
}

func parseWitness(s string) (game.Seat, grid.Cell, error) {
	number, name, found := strings.Cut(s, "=")
	seat, err := strconv.Atoi(strings.TrimSpace(number))
	if !found || err != nil || seat < 1 {
		return 0, grid.Cell{}, fault.New("deduce.witness", "--witness takes a seat and a cell, such as 1=c3, not %q", fault.Clip(s))
	}
	cell, err := grid.ParseCell(strings.TrimSpace(name))
	return game.Seat(seat), cell, err
}

// run reads the view and answers. Whatever is wrong with it, the earliest line at fault is named.
func (d *deduction) run(ctx context.Context, r io.Reader, limit time.Duration, answer func(context.Context) error) (err error) {
	view, refusal := paperlog.Read(r, mostLines)
	if view.Game == "" {
		return refusal
	}
	d.view = view
	if d.heard, err = labyrinth.ReadView(view); err != nil {
		return err
	}
	if limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limit)
		defer cancel()
	}
	if refusal != nil {
		return d.slipOr(ctx, refusal)
	}
	if err = answer(ctx); errors.Is(err, deduce.ErrNoMaze) {
		return d.slipOr(ctx, err)
	}
	return err
}

func (d *deduction) slipOr(ctx context.Context, otherwise error) error {
	slip := deduce.FindSlip(ctx, d.heard, 2*d.effort)
	if slip == nil {
		return otherwise
	}
	slip.Line = d.retold(slip.Line)
	for i, l := range slip.Clashes {
		slip.Clashes[i] = d.retold(l)
	}
	return slip.Err()
}

// retold puts a sentence in place of a record's words, which are English, for a reader of another language.
func (d *deduction) retold(l game.Line) game.Line {
	if !d.lang.Is(i18n.English) {
		l.Action, l.Reply = labyrinthkit.Game().Narrator.Line(d.lang, d.view.Header, l), ""
	}
	return l
}

// checkEnding has the referee judge what no maze bears on: draw offers, the move limit and the result.
func (d *deduction) checkEnding(places deduce.Places) (err error) {
	if places.Example.Maze != nil {
		_, err = deduce.Referee(d.view, places.Example)
	}
	return err
}

func (d *deduction) printJSON(ctx context.Context) error {
	places, err := deduce.Locate(ctx, d.heard, d.effort)
	if err != nil {
		return err
	}
	if err := d.checkEnding(places); err != nil {
		return err
	}
	return json.NewEncoder(d.stdout).Encode(places)
}

func (d *deduction) printWitness(ctx context.Context, seat game.Seat, cell grid.Cell) error {
	if int(seat) > d.heard.Seats() || !d.heard.Size.Contains(cell) {
		return fault.New("deduce.witness-range", "the game has no seat %d or no cell %v: its last seat is %d, and its size %v", int(seat), cell, d.heard.Seats(), d.heard.Size)
	}
	setup, err := deduce.Witness(ctx, d.heard, seat, cell, d.effort)
	if errors.Is(err, deduce.ErrNoMaze) {
		return d.slipOr(ctx, fault.New("deduce.no-witness", "no maze that fits leaves seat %d on %v", int(seat), cell))
	}
	if err != nil {
		return err
	}
	match, err := deduce.Referee(d.view, setup)
	if err == nil {
		_, err = fmt.Fprint(d.stdout, match.Record())
	}
	return err
}

func (d *deduction) printMap(ctx context.Context) error {
	// A chart gives half of its effort to the players' cells.
	m, err := deduce.Chart(ctx, d.heard, 2*d.effort)
	if err != nil {
		return err
	}
	if err := d.checkEnding(m.Places); err != nil {
		return err
	}
	lines := []string{d.lang.T("deduce.board.blank")}
	if !m.Sheets[deduce.Board].Blank() {
		lines = append([]string{d.lang.T("deduce.board"), ""}, withCellNames(m.Draw(deduce.Board), d.heard.Size)...)
	}
	drawn := map[int]bool{deduce.Board: true}
	for _, s := range m.Seats {
		if sheet := m.Now(s.Seat).Sheet; !drawn[sheet] && m.Sheets[sheet].Size.Area() > 1 {
			drawn[sheet] = true
			lines = append(lines, "", d.lang.T("deduce.sheet", "Name", narrate.Name(d.view.Header, s.Seat)), "")
			for _, line := range m.Draw(sheet) {
				lines = append(lines, "   "+line)
			}
		}
	}
	lines = append(lines, "", d.lang.T("deduce.legend")+phrases.HouseLegend(d.lang, d.heard.Brief), "")
	for _, s := range m.Seats {
		lines = append(lines, d.describeSeat(s)...)
	}
	if !m.Exact {
		lines = append(lines, "", d.lang.T("deduce.inexact"))
	}
	_, err = fmt.Fprintln(d.stdout, strings.Join(lines, "\n"))
	return err
}

func (d *deduction) describeSeat(s deduce.Seat) []string {
	const cellsPerLine = 18
	who := []any{"Seat", int(s.Seat), "Name", narrate.Name(d.view.Header, s.Seat), "Cell", s.Cells[0].String()}
	switch len(s.Cells) {
	case 1:
		return []string{d.lang.T("deduce.seat.known", who...)}
	case d.heard.Size.Area():
		return []string{d.lang.T("deduce.seat.anywhere", who...)}
	}
	lines := []string{d.lang.N("deduce.seat.among", len(s.Cells), who...)}
	for cells := range slices.Chunk(s.Cells, cellsPerLine) {
		lines = append(lines, "   "+grid.FormatCells(cells))
	}
	return lines
}

// withCellNames puts the columns' letters above a drawing and the rows' numbers beside it.
func withCellNames(drawing []string, size grid.Size) []string {
	letters := make([]string, size.Cols)
	for col := range letters {
		letters[col] = grid.Cell{Col: col}.Column()
	}
	lines := []string{"     " + strings.Join(letters, "   ")}
	for i, line := range drawing {
		margin := "   "
		if i%2 == 1 {
			margin = fmt.Sprintf("%2d ", i/2+1)
		}
		lines = append(lines, margin+line)
	}
	return lines
}
