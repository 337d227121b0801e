//go:build unix

package movecost

import (
	"slices"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// The sides of a comparison move in turns, so that the machine's moods fall on all alike.

func report(b *testing.B, side string, cost bill) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(cost.each(), side+"-µs/move")
	if cost.updates > 0 {
		b.ReportMetric(float64(cost.bytes)/float64(cost.updates), side+"-B/socket")
	}
}

func compare(b *testing.B, side string, cost bill, baseSide string, base bill) {
	report(b, side, cost)
	report(b, baseSide, base)
	b.ReportMetric(cost.each()/base.each(), side+"/"+baseSide)
}

// twoPages sets a move that both players' pages follow against one that nobody does, and one that bare sockets do.
func twoPages(b *testing.B, games, from, moves int) {
	const turn = 25
	n := start(b)
	var unwatched, withSockets, withPages bill
	for b.Loop() {
		for seed := range games {
			record := wander(deal("6x6", 2, seed), from+moves)
			begin := func() *replay { return n.sitDown(record, catalog.Scribe).skip(from) }
			none, sockets, pages := begin(), begin(), begin()
			sockets.watch(bare, sockets.players...)
			pages.watch(page, pages.players...)
			for range moves / turn {
				none.play(turn, &unwatched)
				sockets.play(turn, &withSockets)
				pages.play(turn, &withPages)
			}
		}
	}
	compare(b, "pages", withPages, "none", unwatched)
	compare(b, "pages", withPages, "bare", withSockets)
}

func BenchmarkTwoPages(b *testing.B) { twoPages(b, 15, 0, 100) }

func BenchmarkTwoPagesAfter4000Moves(b *testing.B) { twoPages(b, 1, 4000, 1000) }

// BenchmarkEightPages sets the moves around the 5,000th on a 12×12 board against those around the 50th.
func BenchmarkEightPages(b *testing.B) {
	const turns, turn = 12, 50
	n, record := start(b), wander(deal("12x12", 8, 0), 5000+turns*turn/2)
	at := func(seq int) *replay {
		r := n.sitDown(record, catalog.Scribe).skip(seq)
		return r.watch(page, r.players...)
	}
	var early, late bill
	for b.Loop() {
		old := at(5000 - turns*turn/2)
		for range turns {
			at(50-turn/2).play(turn, &early)
			old.play(turn, &late)
		}
	}
	compare(b, "late", late, "early", early)
}

// BenchmarkSpectators has 400 of them, from move 200 on.
func BenchmarkSpectators(b *testing.B) {
	const turns, turn = 6, 5
	n, record := start(b), wander(deal("6x6", 2, 0), 200+turns*turn)
	crowd := func(query string) *replay {
		return n.sitDown(record, catalog.Scribe).skip(200).watch(query, slices.Repeat([]*webtest.Client{n.Client}, 400)...)
	}
	var withSockets, withPages, withWholes bill
	for b.Loop() {
		sockets, pages, wholes := crowd(bare), crowd(page), crowd(whole)
		for range turns {
			sockets.play(turn, &withSockets)
			pages.play(turn, &withPages)
			wholes.play(1, &withWholes)
		}
	}
	compare(b, "pages", withPages, "bare", withSockets)
	report(b, "whole", withWholes)
}

// BenchmarkCartographer has two pages that ask for the map after each of a 6×6 game's first 200 moves.
// Those who wander often learn nothing from a move, and those who explore nearly always do.
func BenchmarkCartographer(b *testing.B) {
	const games, moves = 8, 200
	n := start(b)
	var wandering, exploring bill
	play := func(record game.Record, to *bill) {
		r := n.sitDown(record, catalog.Cartographer)
		r.watch(page, r.players...).play(moves, to)
	}
	for b.Loop() {
		for seed := range games {
			play(wander(deal("6x6", 2, seed), moves), &wandering)
			play(n.explore(deal("6x6", 2, seed), moves), &exploring)
		}
	}
	report(b, "wandering", wandering)
	report(b, "exploring", exploring)
}
