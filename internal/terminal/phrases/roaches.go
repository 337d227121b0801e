package phrases

import (
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/roaches"
)

// Run is a legal move of a piece with what would come of it.
type Run struct {
	// Action is the move without the remedy, and with the first of Nests if it breeds.
	Action roaches.Action
	Reply  roaches.Reply
	// Nests lists where the new roach may go, if the move breeds.
	Nests    []grid.Cell
	CanSpray bool
	// Seated says that a tenant ends on a seat at the table.
	Seated bool
	Wins   bool
}

// Runs lists the moves of the seat to move, one for each piece and direction.
func Runs(v *roaches.View) []Run {
	var runs []Run
	for _, a := range v.Legal(nil, v.Roll) {
		if a.Piece == roaches.Nobody {
			continue
		}
		if n := len(runs); n == 0 || !SameRun(runs[n-1].Action, a) {
			after := v.State
			reply, _ := after.Apply(a, v.Roll) // the move is listed as legal
			seated := a.Piece != roaches.Roach && v.Setup().Flat.Floor(reply.At).Seat
			runs = append(runs, Run{Action: a, Reply: reply, Seated: seated, Wins: after.Result() == game.Win(v.Turn())})
		}
		run := &runs[len(runs)-1]
		run.CanSpray = run.CanSpray || a.Spray
		if a.Breeds {
			run.Nests = append(run.Nests, a.Breed)
		}
	}
	return runs
}

// SameRun reports whether two actions move one piece in one direction.
func SameRun(a, b roaches.Action) bool {
	return a.Piece == b.Piece && a.From == b.From && a.Dir == b.Dir
}

// Mover names the piece that an action moves.
func Mover(lang i18n.Lang, a roaches.Action) string {
	name := lang.T("piece." + a.Piece.String())
	if a.Piece == roaches.Roach {
		name += " " + a.From.String()
	}
	return name
}

// Landing says where a run ends and what happens there, a faint first.
func (r Run) Landing(lang i18n.Lang) string {
	parts := []string{r.Reply.At.String()}
	for _, part := range []struct {
		applies bool
		key     string
		count   int
	}{
		{r.Reply.Faints > 0, "faints", r.Reply.Faints},
		{r.Wins, "wins", 0},
		{r.Reply.Poisoned, "poisoned", 0},
		{r.Reply.Crushes > 0, "crushes", r.Reply.Crushes},
		{r.Reply.Flees, "flees", 0},
		{r.Reply.CrushesHusband, "crushes-husband", 0},
		{r.Reply.Rages, "rages", 0},
		{r.Reply.TakenAway, "taken-away", 0},
		{len(r.Nests) > 0, "breeds", 0},
		{r.Seated && !r.Reply.TakenAway, "seated", 0},
	} {
		if part.applies {
			parts = append(parts, lang.T("play.run."+part.key, "Count", part.count))
		}
	}
	return strings.Join(parts, ", ")
}

// Goals says what each side in Roaches must do to win.
func Goals(lang i18n.Lang, setup roaches.Setup) (dinner, swarm string) {
	swarm = lang.T("play.goal.kitchen")
	if setup.Swarm > 0 {
		swarm = lang.T("play.goal.swarm", "Count", setup.Swarm)
	}
	return lang.T("play.goal.dinner", "Count", setup.Dinner), swarm
}

// Troubles lists the skipped turns that are owed, and who flees, rages or is gone.
func Troubles(lang i18n.Lang, s *roaches.State) []string {
	var troubles []string
	for _, seat := range []game.Seat{roaches.Tenants, roaches.Roaches} {
		if skips := s.Skips(seat); skips > 0 {
			troubles = append(troubles, lang.N("play.skips", skips, "Side", Side(lang, seat)))
		}
	}
	for piece := range roaches.Roach {
		name := i18n.Capital(lang.T("piece." + piece.String()))
		switch tenant := s.Tenant(piece); {
		case tenant.Gone:
			troubles = append(troubles, lang.T("play.gone", "Name", name))
		case tenant.Fleeing:
			troubles = append(troubles, lang.T("play.flees", "Name", name))
		}
	}
	if s.Rage() > 0 {
		troubles = append(troubles, lang.N("play.rage", s.Rage()))
	}
	if s.Doses() > 0 && !s.Tenant(roaches.MotherInLaw).Gone {
		troubles = append(troubles, lang.T("play.doses", "Count", s.Doses()))
	}
	return troubles
}

// Side names a side in Roaches.
func Side(lang i18n.Lang, seat game.Seat) string {
	return lang.T("side.roaches." + strconv.Itoa(int(seat)))
}

func roachesStanding(lang i18n.Lang, s *roaches.State) []string {
	var tenants, stacks []string
	var table, seats, treated []grid.Cell
	for piece := range roaches.Roach {
		if tenant := s.Tenant(piece); !tenant.Gone {
			tenants = append(tenants, lang.T("piece."+piece.String())+" "+tenant.At.String())
		}
	}
	flat := s.Setup().Flat
	for c := range flat.Size().Cells() {
		if count := s.Stack(c); count == 1 {
			stacks = append(stacks, c.String())
		} else if count > 1 {
			stacks = append(stacks, c.String()+" ×"+strconv.Itoa(count))
		}
		if floor := flat.Floor(c); floor.Table {
			table = append(table, c)
		} else if floor.Seat {
			seats = append(seats, c)
		}
		if s.Remedy(c) > 0 {
			treated = append(treated, c)
		}
	}
	dinner, swarm := Goals(lang, s.Setup())
	lines := []string{
		Side(lang, roaches.Tenants) + ": " + strings.Join(tenants, ", ") + ". " + dinner,
		Side(lang, roaches.Roaches) + " (" + strconv.Itoa(s.Count()) + "): " + strings.Join(stacks, ", ") + ". " + swarm,
		lang.T("play.table", "Table", grid.FormatCells(table), "Seats", grid.FormatCells(seats)),
		lang.T("play.sprays", "Count", s.Sprays()) + ".",
	}
	if len(treated) > 0 {
		lines = append(lines, lang.T("play.treated", "Cells", grid.FormatCells(treated)))
	}
	for _, trouble := range Troubles(lang, s) {
		lines = append(lines, trouble+".")
	}
	return lines
}
