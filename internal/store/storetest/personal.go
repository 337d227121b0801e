package storetest

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

// recent stands for a time that the store took from its clock.
const recent = "recent"

// fill gives a guest named Ann a row of every kind, and returns them as an export must.
func (s *suite) fill(ann, day string) map[string][]store.Row {
	table := s.table(func(c *store.Change) { c.Guests = []string{ann} }).ID
	design := must(s.AddDesign(s.ctx, store.Design{Guest: ann, Game: "duel", Name: "Snail", Header: "maze"}))
	taught, attended := s.class(ann), s.class(s.guest("Teacher"))
	pupil := store.Pupil{ID: store.NewSecret(), Guest: ann, Name: "Ann K", NameKey: "ann k", Knocking: true, Seen: 7}
	child := s.adventurer(ann, "Vera")
	s.ok(
		s.BeginAttempt(s.ctx, store.Attempt{Guest: ann, Adventurer: child.ID, Level: "walls", Table: table, Begun: 7}, ""),
		s.Subscribe(s.ctx, store.Subscription{Endpoint: table, Guest: ann, Key: "key", Auth: "auth", Lang: "ru", Updated: 7}),
		s.NoteSighting(s.ctx, store.Sighting{Guest: ann, Page: day, Subject: table, Seen: 7, Expires: 8}),
		second(s.NoteCall(s.ctx, ann, table, 7, 0)),
		s.SaveNotebook(s.ctx, table, ann, store.Notebook{Data: "notes"}),
		s.KeepRuleset(s.ctx, store.Ruleset{Guest: ann, ID: day, Game: "duel", Name: "Ours", Preset: "quick", Settings: "{}"}),
		s.PostChallenge(s.ctx, store.Challenge{ID: table, Poster: store.Guest{ID: ann}, Game: "duel", Preset: "quick", Clock: 60, Expires: 7}, 0),
		s.SetListed(s.ctx, ann, true),
		s.AddLog(s.ctx, store.Log{ID: table, Guest: ann, Text: "view", Help: "paper", Updated: 7}),
		s.enrol(attended, pupil),
		s.AddDailyTry(s.ctx, store.DailyTry{Guest: ann, Day: day, Table: table, Outcome: "won", Moves: 12}),
	)
	return map[string][]store.Row{
		"guests":     {{"id": ann, "name": "Ann", "created": recent}},
		"notebooks":  {{"table": table, "guest_id": ann, "version": int64(1), "data": "notes"}},
		"designs":    {{"id": design, "guest_id": ann, "game": "duel", "name": "Snail", "header": "maze", "share": nil, "reveals": false, "updated": recent}},
		"rulesets":   {{"guest_id": ann, "id": day, "game": "duel", "name": "Ours", "preset": "quick", "settings": "{}"}},
		"challenges": {{"guest_id": ann, "id": table, "game": "duel", "preset": "quick", "clock": int64(60), "expires": int64(7), "taken": false, "rating": int64(0)}},
		"leaders":    {{"guest_id": ann}},
		"results": {{
			"guest_id": ann, "game": "duel", "table_id": s.result(ann, "duel", 7).Table, "ended": int64(7), "encounters": "[]",
			"number": int64(0), "points": int64(0), "deviation": int64(0), "volatility": int64(0),
		}},
		"logs":         {{"id": table, "guest_id": ann, "version": int64(0), "text": "view", "uncorrected": "", "help": "paper", "updated": int64(7)}},
		"classes":      {{"id": taught, "guest_id": ann, "title": classTitle, "tournament": "", "created": recent, "busy": int64(0)}},
		"class_pupils": {{"id": pupil.ID, "class_id": attended, "guest_id": ann, "name": "Ann K", "name_key": "ann k", "knocking": true, "withdrawn": false, "seen": int64(7)}},
		"daily_tries":  {{"guest_id": ann, "day": day, "table_id": table, "outcome": "won", "moves": int64(12)}},
		"adventurers":  {{"id": child.ID, "guest_id": ann, "name": "Vera", "picture": "fox", "place": int64(child.Place)}},

		"push_subscriptions": {{"endpoint": table, "guest_id": ann, "p256dh": "key", "auth": "auth", "lang": "ru", "updated": int64(7)}},
		"push_sightings":     {{"guest_id": ann, "page": day, "subject": table, "seen": int64(7), "expires": int64(8)}},
		"push_calls":         {{"guest_id": ann, "table_id": table, "called": int64(7)}},

		"adventure_attempts": {{"guest_id": ann, "adventurer_id": child.ID, "level": "walls", "stars": int64(0), "table_id": table, "begun": int64(7), "judged": false}},
	}
}

func isRecent(milliseconds int64) bool {
	return time.Since(time.UnixMilli(milliseconds)).Abs() < time.Hour
}

// export returns a guest's rows by kind.
func (s *suite) export(guest string) map[string][]store.Row {
	s.t.Helper()
	all, last := map[string][]store.Row{}, ""
	s.ok(s.EachRowOf(s.ctx, guest, func(kind string, row store.Row) error {
		if last == "" && kind != "guests" || kind != last && all[kind] != nil {
			return fmt.Errorf("%q comes after %q", kind, last)
		}
		for column, value := range row {
			if n, ok := value.(int64); ok && isRecent(n) {
				row[column] = recent
			}
		}
		all[kind], last = append(all[kind], row), kind
		return nil
	}))
	return all
}

func rowsOfGuest(s *suite) {
	ann := s.guest("Ann")
	want := s.fill(ann, "2027-01-31")
	s.fill(s.guest("Ann"), "2027-01-31")
	s.same("Ann's rows", s.export(ann), want)
	s.same("a stranger's", len(s.export("none")), 0)

	s.fill(ann, "2027-02-01")
	for kind, rows := range s.export(ann) {
		s.same("more than one of the "+kind, len(rows) > 1, !slices.Contains([]string{"guests", "challenges", "leaders"}, kind))
	}

	calls, full := 0, errors.New("the disk is full")
	s.gives("a failure", s.EachRowOf(s.ctx, ann, func(string, store.Row) error { calls++; return full }), full)
	s.same("calls until it", calls, 1)
}

func guestIsDeletedWhole(s *suite) {
	ann, key, err := s.CreateGuest(s.ctx, "Ann")
	s.ok(err)
	namesake := s.guest("Ann")
	rows, kept := s.fill(ann.ID, "2027-01-31"), s.fill(namesake, "2027-01-31")
	taught, attended := rows["classes"][0]["id"].(string), rows["class_pupils"][0]["class_id"].(string)
	classmate := store.Pupil{ID: "classmate", Name: "Vera", NameKey: "vera"}
	s.ok(s.enrol(attended, classmate), s.enrol(taught, store.Pupil{ID: "pupil", Guest: namesake}), s.SaveRound(s.ctx, taught, store.Round{Number: 1}))

	s.ok(s.DeleteGuest(s.ctx, ann.ID), s.DeleteGuest(s.ctx, ann.ID))
	s.gives("her key", second(s.GuestByKey(s.ctx, key)), store.ErrNotFound)
	s.same("her rows", len(s.export(ann.ID)), 0)
	s.classIsGone(taught)
	s.same("the class that she attended", must(s.Pupils(s.ctx, attended)), []store.Pupil{classmate})
	s.same("her tables", must(s.TableIDsOf(s.ctx, ann.ID)), []string{rows["notebooks"][0]["table"].(string)})
	s.same("another guest's rows", s.export(namesake), kept)
}

func strangerKeepsNothing(s *suite) {
	table, class := s.commit(NewTable()).ID, s.class(s.guest("Teacher"))
	for _, stranger := range []string{"none", ""} {
		s.fails("a notebook", s.SaveNotebook(s.ctx, table, stranger, store.Notebook{Data: "notes"}))
		s.fails("a design", second(s.AddDesign(s.ctx, store.Design{Guest: stranger})))
		s.fails("a ruleset", s.KeepRuleset(s.ctx, store.Ruleset{Guest: stranger, ID: "ours"}))
		s.fails("a challenge", s.PostChallenge(s.ctx, store.Challenge{ID: "challenge", Poster: store.Guest{ID: stranger}}, 0))
		s.fails("a place on the leaderboard", s.SetListed(s.ctx, stranger, true))
		s.fails("a log", s.AddLog(s.ctx, store.Log{ID: "log", Guest: stranger}))
		s.fails("a class", s.CreateClass(s.ctx, store.Class{ID: "class", Teacher: stranger}))
		s.fails("a daily try", s.AddDailyTry(s.ctx, store.DailyTry{Guest: stranger, Day: "2027-01-31"}))
		s.same("rows", len(s.export(stranger)), 0)
	}
	s.fails("a pupil", s.enrol(class, store.Pupil{ID: "pupil", Guest: "none"}))
}
