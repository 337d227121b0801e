package daily

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

const (
	// archivedDays is how far back mazes can be played.
	archivedDays  = 28
	archivePrefix = "past/"
)

// archived lists the days whose mazes can be played for practice, from yesterday back.
func (d *daily) archived() []string {
	days, now := make([]string, archivedDays), d.now().UTC()
	for i := range days {
		days[i] = dayOf(now.AddDate(0, 0, -i-1))
	}
	return days
}

// archiveGroup names a guest's practice in a day's maze. It is no try, so no streak and no standing hears of it.
func archiveGroup(day, guest string) string { return archivePrefix + day + "/" + store.Hash(guest) }

// dayOfPractice returns the day whose maze a group of tables is practice in.
func dayOfPractice(group string) (string, bool) {
	rest, ok := strings.CutPrefix(group, archivePrefix)
	day, _, _ := strings.Cut(rest, "/")
	return day, ok
}

func isUnfinished(t table.Summary) bool { return t.Status != table.Over }

// practise returns the id of the guest's unfinished table in a past day's maze, or else of a new one.
func (d *daily) practise(ctx context.Context, guest store.Guest, day string) (string, error) {
	group := archiveGroup(day, guest.ID)
	// A second press shares the first one's work, which so must outlast its request.
	ctx = context.WithoutCancel(ctx)
	id, err, _ := d.making.Do(group, func() (any, error) {
		tables, err := d.Tables().Group(ctx, group)
		if err != nil {
			return "", err
		}
		if i := slices.IndexFunc(tables, isUnfinished); i >= 0 {
			return tables[i].ID, nil
		}
		plan, err := d.plan(ctx, day)
		if err != nil {
			return "", err
		}
		plan.Seats[0].Name, plan.Group, plan.Practice = guest.Name, group, true
		ticket, err := d.Tables().Create(ctx, table.NewActor(guest.ID, ""), plan)
		return ticket.ID, err
	})
	return id.(string), err
}

func (d *daily) postPractice(w http.ResponseWriter, r *http.Request) error {
	guest, err := d.RequireGuest(r)
	if err = cmp.Or(d.Offers(gameName), err, d.AllowCreation(r)); err != nil {
		return err
	}
	day := r.PathValue("day")
	if !slices.Contains(d.archived(), day) {
		return server.Refuse(http.StatusNotFound, fault.New("daily.day", "the mazes of the %d days before today can be played, and %q is not one of them", archivedDays, fault.Clip(day)))
	}
	id, err := d.practise(r.Context(), guest, day)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, map[string]string{"id": id})
}

// A leaf is a day in the archive, as it stands for one guest.
type leaf struct {
	Day string
	// Begun says that a practice table waits. Moves are the fewest in which the guest has got out, on the day or since, or 0.
	Begun bool
	Moves int
	// Next marks the one to play now: the latest that is begun, or not yet solved.
	Next bool
}

func (d *daily) leaves(ctx context.Context, guest string) ([]leaf, error) {
	tries, err := d.tries(ctx, guest)
	if err != nil {
		return nil, err
	}
	var leaves []leaf
	for _, day := range d.archived() {
		l := leaf{Day: day}
		if i := tryOn(tries, day); i >= 0 && tries[i].Outcome != failed {
			l.Moves = tries[i].Moves
		}
		tables, err := d.Tables().Group(ctx, archiveGroup(day, guest))
		if err != nil {
			return nil, err
		}
		for _, t := range tables {
			if moves := t.Seats[0].Moves; t.Result == game.Win(1) && (l.Moves == 0 || moves < l.Moves) {
				l.Moves = moves
			}
		}
		l.Begun = slices.ContainsFunc(tables, isUnfinished)
		leaves = append(leaves, l)
	}
	if i := slices.IndexFunc(leaves, func(l leaf) bool { return l.Begun || l.Moves == 0 }); i >= 0 {
		leaves[i].Next = true
	}
	return leaves, nil
}

func (d *daily) archivePage(r *http.Request) (site.Page, error) {
	guest, err := d.Guest(r)
	if err = cmp.Or(err, d.Offers(gameName)); err != nil {
		return site.Page{}, err
	}
	leaves, err := d.leaves(r.Context(), guest.ID)
	return site.Page{
		Live:     true,
		Template: "daily/archive.html", Title: d.Lang(r).T("daily.archive"),
		Styles: []string{"daily/daily.css"}, Scripts: []string{"daily/archive.js"}, Data: leaves,
	}, err
}
