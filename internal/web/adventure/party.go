package adventure

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/names"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/server"
)

const (
	// chosenCookie says who is at this device, so that two children may play at once on two.
	chosenCookie = "adventurer"
	// firstID names the first adventurer to a browser that has no guest yet.
	firstID = "first"
)

// pictures are the symbols of adventurers.svg. No two of a party share one, so they also limit its size.
var pictures = []string{"fox", "frog", "panda", "penguin", "lion", "piglet"}

var errNoAdventurer = server.Refuse(http.StatusNotFound, fault.New("path.no-adventurer", "this player is no longer on the path; open the page again"))

// party is a guest's adventurers. It is never empty.
type party []store.Adventurer

// partyOf gives a guest who has stored nobody a first adventurer, who bears the guest's id.
func partyOf(guest string, stored []store.Adventurer) party {
	if len(stored) == 0 {
		return party{{ID: cmp.Or(guest, firstID), Guest: guest, Picture: pictures[0]}}
	}
	return stored
}

func (p party) find(id string) (int, error) {
	i := slices.IndexFunc(p, func(a store.Adventurer) bool { return a.ID == id || id == firstID && a.ID == a.Guest })
	if i < 0 {
		return 0, errNoAdventurer
	}
	return i, nil
}

// chosen returns the one who is at the request's device.
func (p party) chosen(r *http.Request) store.Adventurer {
	if cookie, err := r.Cookie(chosenCookie); err == nil {
		if i, err := p.find(cookie.Value); err == nil {
			return p[i]
		}
	}
	return p[0]
}

// admit refuses an adventurer who could be mistaken for another.
func (p party) admit(a store.Adventurer) error {
	for _, other := range p {
		switch {
		case other.ID == a.ID:
		case other.Picture == a.Picture:
			return server.Refuse(http.StatusConflict, fault.New("path.picture-taken", "another player has this picture"))
		case a.Name != "" && names.Taken(a.Name, []string{other.Name}):
			return server.Refuse(http.StatusConflict, fault.New("path.name-taken", "another player has this name"))
		}
	}
	return nil
}

func nameOf(a store.Adventurer, lang i18n.Lang) string {
	return cmp.Or(a.Name, lang.T("path.picture."+a.Picture))
}

func (a *adventure) party(ctx context.Context, guest string) (party, error) {
	stored, err := a.db.Adventurers(ctx, guest)
	return partyOf(guest, stored), err
}

// changeParty also stores the first adventurer.
func (a *adventure) changeParty(ctx context.Context, guest string, change func(party) (party, error)) error {
	return a.db.ChangeAdventurers(ctx, guest, func(stored []store.Adventurer) ([]store.Adventurer, error) {
		return change(partyOf(guest, stored))
	})
}

// readAdventurer reads the name and the picture that a guest has sent.
func (a *adventure) readAdventurer(r *http.Request) (store.Adventurer, error) {
	var body struct{ Name, Picture string }
	guest, err := a.RequireGuest(r)
	if err = cmp.Or(err, server.ReadJSON(r, &body)); err != nil {
		return store.Adventurer{}, err
	}
	sent := store.Adventurer{Guest: guest.ID, Picture: body.Picture}
	if !slices.Contains(pictures, sent.Picture) {
		return sent, fault.New("path.picture", "the picture must be one of %s; not %q", strings.Join(pictures, ", "), fault.Clip(sent.Picture))
	}
	if !names.Blank(body.Name) {
		sent.Name, err = names.Clean(body.Name)
	}
	return sent, err
}

func (a *adventure) addAdventurer(w http.ResponseWriter, r *http.Request) error {
	added, err := a.readAdventurer(r)
	if err != nil {
		return err
	}
	added.ID = store.NewSecret()
	err = a.changeParty(r.Context(), added.Guest, func(p party) (party, error) {
		if len(p) >= len(pictures) {
			return nil, fault.New("path.party-full", "the path has room for %d players; remove one first", len(pictures))
		}
		added.Place = p[len(p)-1].Place + 1
		return append(p, added), p.admit(added)
	})
	if err != nil {
		return err
	}
	a.Prefer(w, chosenCookie, added.ID)
	return server.WriteJSON(w, http.StatusCreated, map[string]string{"id": added.ID})
}

func (a *adventure) renameAdventurer(w http.ResponseWriter, r *http.Request) error {
	sent, err := a.readAdventurer(r)
	if err != nil {
		return err
	}
	return server.WriteDone(w, a.changeParty(r.Context(), sent.Guest, func(p party) (party, error) {
		i, err := p.find(r.PathValue("id"))
		if err != nil {
			return nil, err
		}
		p[i].Name, p[i].Picture = sent.Name, sent.Picture
		return p, p.admit(p[i])
	}))
}

// removeAdventurer deletes the tables first, so that after a failure they can still be found.
func (a *adventure) removeAdventurer(w http.ResponseWriter, r *http.Request) error {
	leaving, err := a.member(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	ctx := context.WithoutCancel(r.Context())
	attempts, err := a.db.Attempts(ctx, leaving.Guest)
	if err != nil {
		return err
	}
	for _, attempt := range attempts {
		if attempt.Adventurer != leaving.ID {
			continue
		}
		if err := a.forgetTries(ctx, attempt, ""); err != nil {
			return err
		}
	}
	return server.WriteDone(w, a.changeParty(ctx, leaving.Guest, func(p party) (party, error) {
		return slices.DeleteFunc(p, func(one store.Adventurer) bool { return one.ID == leaving.ID }), nil
	}))
}

func (a *adventure) chooseAdventurer(w http.ResponseWriter, r *http.Request) error {
	var body struct{ ID string }
	if err := server.ReadJSON(r, &body); err != nil {
		return err
	}
	chosen, err := a.member(r, body.ID)
	if err == nil {
		a.Prefer(w, chosenCookie, chosen.ID)
	}
	return server.WriteDone(w, err)
}

// member returns one of the adventurers of the request's guest.
func (a *adventure) member(r *http.Request, id string) (store.Adventurer, error) {
	guest, err := a.RequireGuest(r)
	if err != nil {
		return store.Adventurer{}, err
	}
	p, err := a.party(r.Context(), guest.ID)
	if err != nil {
		return store.Adventurer{}, err
	}
	i, err := p.find(id)
	return p[i], err
}
