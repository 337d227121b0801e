package remote_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot/remote"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestTheFollowedViewIsTheServers(t *testing.T) {
	node := webtest.Start(t, webtest.Options{})
	server, err := remote.ParseServer(node.Address + "/")
	check(t, err)
	for _, name := range games.All().Names() {
		ann, err := server.Create(t.Context(), remote.Order{Game: name, Name: "Ann", Seats: 2, Settings: map[string]string{"limit": "12"}})
		check(t, err)
		boris, err := ann.Table.Join(t.Context(), "Boris")
		check(t, err)
		seats, rng := []remote.Seat{ann, boris}, rand.New(rand.NewPCG(1, 1))
		for news := range ann.Follow(t.Context()) {
			check(t, news.Err)
			now := news.State
			id := ann.Table.Link()[strings.LastIndex(ann.Table.Link(), "/")+1:]
			table, err := node.Tables().Get(t.Context(), id)
			check(t, err)
			byKey := func(a, b game.Field) int { return strings.Compare(a.Key, b.Key) }
			want := table.View
			if want.Fields = slices.SortedFunc(slices.Values(want.Fields), byKey); now.View().String() != want.String() {
				t.Fatalf("followed:\n%v\nthe server's:\n%v", now.View(), want)
			}
			if now.Status == remote.Over {
				break
			}
			// An offer comes between a roll and its move.
			action := table.Actions(now.Turn)[0]
			if len(now.Offers) == 0 && rng.IntN(2) == 0 {
				action = game.OfferDraw
			}
			check(t, seats[now.Turn-1].Move(t.Context(), now.Seq, action))
		}
	}
}

func TestFollowingEndsWhenTheSeatIsGone(t *testing.T) {
	node := webtest.Start(t, webtest.Options{})
	table, err := remote.ParseTable(node.Address + "/t/" + node.Guest("Ann").Create(map[string]any{"game": "labyrinth", "seats": 3}).ID)
	check(t, err)
	seat, err := table.Join(t.Context(), "Boris")
	check(t, err)
	check(t, seat.Leave(t.Context()))
	for news := range seat.Follow(t.Context()) {
		if !remote.Hopeless(news.Err) {
			t.Fatalf("got %+v", news)
		}
	}
	if again, err := table.Rejoin(t.Context(), "Boris", seat.Token); err != nil || again.Number != 2 || again.Token == seat.Token {
		t.Errorf("got %+v, %v", again, err)
	}
}
