package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/terminal/cells"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/labyrinth"
)

// cardWidth is the least room for a player's name and supplies.
const cardWidth = 26

var verbKeys = map[string]labyrinth.Verb{"s": labyrinth.Shoot, "b": labyrinth.Build, "g": labyrinth.Blow}

// labyrinthBoard shows a card for each player, with a piece of their path.
type labyrinthBoard struct {
	*table
	view   *labyrinth.View
	pieces []trail.Piece
	// verb is what the next arrow does.
	verb labyrinth.Verb
	// first is the index of the seat whose card is on the left, when not all fit.
	first int
	// back counts how many of their pieces the cards are turned back by.
	back int
	// cartographer is nil unless that is the help on the screen.
	cartographer *cartographer
}

func (b *labyrinthBoard) follow() (err error) {
	if b.view, err = labyrinth.ReadView(b.session.View()); err != nil {
		return err
	}
	b.pieces, b.verb = trail.Pieces(b.view), labyrinth.Go
	if b.session.Help() == catalog.Cartographer {
		b.cartographer = cmp.Or(b.cartographer, &cartographer{labyrinthBoard: b})
		b.cartographer.update()
	} else {
		b.cartographer = nil
	}
	if b.personsTurn() {
		b.first, b.back = int(b.session.Turn()-1), 0
	}
	return nil
}

func (b *labyrinthBoard) press(k key) bool {
	d, isArrow := k.arrow()
	verb, isVerb := verbKeys[k.name]
	switch {
	case isArrow:
		b.move(labyrinth.Action{Verb: b.verb, Dir: d}.String())
	case b.verb != labyrinth.Go && (k.is("esc") || verb == b.verb):
		b.verb = labyrinth.Go
	case isVerb && b.personsTurn():
		if err := b.view.Check(labyrinth.Action{Verb: verb}); err != nil {
			b.refuse(err)
		} else {
			b.verb = verb
		}
	case k.turn() != 0:
		b.first = around(b.first, k.turn(), b.view.Seats())
	case k.is("pgup"):
		most := slices.MaxFunc(b.pieces, func(p, q trail.Piece) int { return p.Number - q.Number })
		b.back = min(b.back+1, most.Number-1)
	case k.is("pgdown"):
		b.back = max(b.back-1, 0)
	default:
		return false
	}
	return true
}

func (b *labyrinthBoard) draw(width, height int) boardPage {
	seats := b.view.Seats()
	shown, first := min(seats, max(2, width/max(cardWidth, 4*b.view.Size.Cols+2))), b.first
	cardsWidth := width
	if b.cartographer != nil {
		shown, cardsWidth = 1, min(width/2, max(cardWidth+2, width-4*b.view.Size.Cols-4))
	}
	if shown == seats {
		first = 0
	}
	seatAt := func(i int) game.Seat { return game.Seat(around(first, i, seats) + 1) }
	var others, roster, cards []string
	for i := shown; i < seats; i++ {
		others = append(others, b.summary(seatAt(i)))
	}
	for row := range slices.Chunk(others, width/cardWidth) {
		roster = append(roster, strings.Join(row, ""))
	}
	for i := range shown {
		cards = append(cards, b.card(seatAt(i), cardsWidth/shown, height-len(roster)))
	}
	if b.cartographer != nil {
		cards = append(cards, b.cartographer.pane(seatAt(0), width-cardsWidth, height-len(roster)))
	}
	p := boardPage{
		caption: phrases.Brief(b.lang, b.view.Brief), keys: b.lang.T("tui.keys.labyrinth"),
		body: stacked(append([]string{sideBySide(cards...)}, roster...)...),
	}
	if len(others) > 0 {
		p.keys = b.lang.T("tui.keys.labyrinth.many")
	}
	if b.session.Over() { // and the maze stays secret
		p.keys = ""
	} else if len(b.view.Events) < seats && len(b.session.Kind().InForce(b.session.View().Header)) > 0 {
		p.prompt = gold.Render(b.lang.T("play.house.in-force"))
	}
	if b.verb != labyrinth.Go {
		p.prompt, p.keys = warning.Render(b.lang.T("tui.aim."+b.verb.String())), b.lang.T("tui.keys.aim")
	}
	return p
}

func (b *labyrinthBoard) card(seat game.Seat, width, height int) string {
	p := b.view.Player(seat)
	supplies := ""
	if b.view.Playing(seat) {
		supplies = warning.Render(b.hearts(p)) + b.lang.T("tui.supplies", "Bullets", p.Bullets, "Sacks", p.Sacks, "Grenades", p.Grenades)
	}
	notes := gold.Render(strings.Join(phrases.Notes(b.lang, b.view, seat), ", "))
	picture, note := b.picture(seat, width-1, height-3)
	if note != "" {
		notes = faint.Render(note)
	}
	head := centre(box(stacked(b.tag(seat, min(width-1, cardWidth)), "  "+supplies, "  "+notes), min(width, cardWidth+8), 3), width)
	return box(stacked(head, middle(picture, width, height-3)), width, height)
}

// hearts shows a player's lives before the supplies, in a game that counts them.
func (b *labyrinthBoard) hearts(p labyrinth.Player) string {
	if !labyrinthkit.CountsLives(b.view.Lives) {
		return ""
	}
	return fmt.Sprint("♥", p.Lives, " ")
}

// picture returns a seat's piece, and says which it is if not the latest.
func (b *labyrinthBoard) picture(seat game.Seat, width, height int) (picture, note string) {
	if b.session.Help() == catalog.Paper {
		return faint.Render(wrap(b.lang.T("play.paper"), cardWidth-4)), ""
	}
	if sheet, ok := b.cartographer.joined(seat); ok && b.back == 0 {
		return sheet.Render(width, height, paint), ""
	}
	latest := trail.Current(b.pieces, seat).Number
	number := max(1, latest-b.back)
	i := slices.IndexFunc(b.pieces, func(p trail.Piece) bool { return p.Seat == seat && p.Number == number })
	if number < latest {
		note = b.lang.T("tui.earlier-piece", "Number", number, "Count", latest)
	}
	return cells.Piece(&b.pieces[i]).Render(width, height, paint), note
}

// summary is a player in one short line, for those who have no card.
func (b *labyrinthBoard) summary(seat game.Seat) string {
	p := b.view.Player(seat)
	state := fmt.Sprintf("%s%d/%d/%d", b.hearts(p), p.Bullets, p.Sacks, p.Grenades)
	switch {
	case !b.view.Playing(seat):
		state = faint.Render("✗")
	case p.Carrying:
		state += gold.Render(" " + string(labyrinth.MarkTreasure))
	}
	return box(box(b.tag(seat, 12), 13, 1)+state, cardWidth, 1)
}
