package site

// RoundBegins tells those of the guests who have asked for notifications that their round begins at a table.
// It spares whoever has that table in view, or a page that calls {{part "push-button" EVENT}} with the same event.
// It returns at once, and does nothing on a site that sends no notifications, where that part is empty.
func (s *Site) RoundBegins(event, table string, guests ...string) {
	if call := s.callToRound.Load(); call != nil {
		for _, guest := range guests {
			(*call)(event, table, guest)
		}
	}
}

// CallToRoundsWith says who does the work of [Site.RoundBegins].
func (s *Site) CallToRoundsWith(call func(event, table, guest string)) { s.callToRound.Store(&call) }
