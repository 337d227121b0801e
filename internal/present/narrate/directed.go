package narrate

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/i18n"
)

// Order labels an action that is a verb and a direction, by the message "do.VERB".
func Order(lang i18n.Lang, verb string, d grid.Dir) string {
	return lang.T("do."+verb, "Dir", lang.Dir(d), "Side", Side(lang, d))
}

// Deed tells that a seat took such an action, by the message "say.VERB".
func Deed(lang i18n.Lang, h game.Header, seat game.Seat, verb string, d grid.Dir) string {
	return lang.T("say."+verb, "Name", Name(h, seat), "Dir", lang.Dir(d), "Side", Side(lang, d))
}

// Side names a side of a cell: "above", "сверху".
func Side(lang i18n.Lang, d grid.Dir) string { return lang.T("say.side." + d.String()) }
