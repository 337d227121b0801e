package phrases

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

var (
	nineDigits = regexp.MustCompile(`^(\d{3})(\d{3})(\d{3})$`)
	shellWord  = regexp.MustCompile(`^[\pL\d_./:-]+$`)
)

// Invitation says how others reach a table. It is empty once every seat is taken.
func Invitation(lang i18n.Lang, o *session.Online) []string {
	if !o.Waiting() || !slices.Contains(o.View().Players, "") {
		return nil
	}
	lines := []string{lang.T("online.invite"), o.Link()}
	if o.Code() != "" {
		lines = append(lines, lang.T("online.code", "Address", o.Table().Page("/join"), "Code", nineDigits.ReplaceAllString(o.Code(), "$1 $2 $3")))
	}
	if o.Table().Local() {
		lines = append(lines, lang.T("online.local"))
	}
	return lines
}

// Terms says who hosts a table and what its clock is, where it has them.
func Terms(lang i18n.Lang, o *session.Online) (lines []string) {
	if host := o.State().Host; host != "" {
		lines = append(lines, lang.T("table.host")+": "+host+".")
	}
	if clock := o.State().Clock; clock > 0 {
		lines = append(lines, lang.T("online.clock", "Time", Clock(time.Duration(clock)*time.Second)))
	}
	return lines
}

// Seats has a line for each seat of a table that waits.
func Seats(lang i18n.Lang, o *session.Online) (lines []string) {
	for i, sitter := range o.State().Seats {
		seat := game.Seat(i + 1)
		line := Player(lang, o.Player(seat))
		if o.Here(seat) {
			line += " (" + lang.T("table.you") + ")"
		}
		switch {
		case sitter.Name == "":
			line = lang.T("table.free")
		case sitter.Invited:
			line += ": " + lang.T("table.invited")
		case !sitter.Ready:
			line += ": " + lang.T("online.drawing")
		case sitter.Bot == "":
			line += ": " + lang.T("online.ready")
		}
		if side := "side." + o.Kind().Name + "." + strconv.Itoa(i+1); lang.Has(side) {
			line = lang.T(side) + " — " + line
		}
		lines = append(lines, strconv.Itoa(i+1)+". "+line)
	}
	return lines
}

// Alerts lists what a person must know of their table just now, the most pressing first.
func Alerts(lang i18n.Lang, o *session.Online) (alerts []string) {
	state, playing := o.State(), len(o.People()) > 0
	alert := func(holds bool, key string, pairs ...any) {
		if holds {
			alerts = append(alerts, lang.T(key, pairs...))
		}
	}
	_, timed := o.TimeLeft()
	alert(o.Down() && timed, "online.down.clock")
	alert(o.Down() && !timed && !o.Over(), "online.down")
	alert(o.Cancelled(), "table.cancelled.about")
	alert(o.Seat() == 0 && !o.Cancelled(), "table.unseated")
	alert(state.Paused && !o.Over(), "online.paused")
	alert(playing && o.Own().StandIn, "online.replaced")
	alert(playing && o.Own().LastChance, "table.timeout.last")
	alert(playing && o.Own().Undrawn && o.Moves() < len(state.Seats), "table.undrawn")
	if playing && len(state.Offers) > 0 {
		offered := slices.Contains(state.Offers, o.Seat())
		alert(offered, "table.offer.made")
		alert(!offered, "online.offer")
	}
	alert(state.Rematch != "" && o.Seat() != 0 && !o.AskedAgain(), "table.rematch.offered")
	if err := o.SaveError(); err != nil {
		alerts = append(alerts, lang.T("online.unsaved", "Cause", lang.Error(err)))
	}
	return alerts
}

// Clock writes a time as minutes and seconds, after the hours if there are any.
func Clock(d time.Duration) string {
	seconds := int((d + time.Second - 1) / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Parting says, on leaving a table, how to come back to it or where its game is kept.
func Parting(lang i18n.Lang, o *session.Online) string {
	switch {
	case o.Cancelled() || o.Seat() == 0 && o.Waiting():
		return lang.T("online.left")
	case o.Over() || o.Seat() == 0:
		return lang.T("online.kept", "Link", o.Link())
	case o.SaveError() != nil:
		return lang.T("online.unsaved", "Cause", lang.Error(o.SaveError()))
	}
	parting := lang.T("online.come-back") + "\n  igroteka play --join " + shellQuote(o.Link()) + " --name " + shellQuote(o.Name)
	if o.State().Clock > 0 {
		parting = lang.T("online.clock-runs") + " " + parting
	}
	return parting
}

func shellQuote(word string) string {
	switch {
	case shellWord.MatchString(word):
		return word
	case !strings.ContainsAny(word, "\"$`\\!"):
		return `"` + word + `"` // which Windows understands too
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
