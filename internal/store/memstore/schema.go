package memstore

// schema is the collections and their indexes.
type schema struct {
	// collections has each of those below, by its name.
	collections map[string]anyCollection

	guests      *collection[guest]
	guestsByKey *index[guest]

	tables         *collection[table]
	tablesOfGroup  *index[table]
	heads          *collection[head]
	headsByDue     *index[head]
	pages          *collection[page]
	members        *collection[member]
	membersOfTable *index[member]
	membersByGuest *index[member]
	pulse          *collection[pulse]

	codes         *collection[code]
	codesByDigits *index[code]

	pushKeys             *collection[pushKeys]
	subscriptions        *collection[subscription]
	subscriptionsOfGuest *index[subscription]
	sightingsOfGuest     *index[sighting]
	calls                *collection[call]
	callsOfGuest         *index[call]

	notebooks *collection[notebook]

	designs        *collection[design]
	designsOfGuest *index[design]
	designsByShare *index[design]

	rulesets        *collection[ruleset]
	rulesetsOfGuest *index[ruleset]

	results        *collection[result]
	resultsOfGuest *index[result]
	challenges     *collection[challenge]
	challengesByID *index[challenge]
	leaders        *collection[leader]

	logs        *collection[paperLog]
	logsOfGuest *index[paperLog]

	classes        *collection[class]
	classesOfGuest *index[class]
	pupils         *collection[pupil]
	pupilsOfClass  *index[pupil]
	pupilsOfGuest  *index[pupil]
	rounds         *collection[round]
	roundsOfClass  *index[round]

	dailySecret  *collection[dailySecret]
	dailyMazes   *collection[dailyMaze]
	dailyTries   *collection[dailyTry]
	triesOfGuest *index[dailyTry]
	triesOfDay   *index[dailyTry]

	adventurers        *collection[adventurer]
	adventurersOfGuest *index[adventurer]
	attempts           *collection[attempt]
	attemptsOfGuest    *index[attempt]
}

// anyCollection is a [collection], whatever its rows.
type anyCollection interface {
	apply(change)
	load(key, text string) error
}

// only is the key in a collection of one row.
const only = "1"

// declare names collections and columns as sqlstore does, since a guest's export shows those names.
func (s *schema) declare() {
	s.collections = map[string]anyCollection{}

	s.guests = collect[guest](s, "guests")
	s.guestsByKey = s.guests.indexBy(func(g guest) string { return g.KeyHash })
	guests := &s.guests.links

	s.tables = collect[table](s, "tables")
	s.tablesOfGroup = s.tables.indexBy(func(t table) string { return t.Group })
	tables := &s.tables.links
	s.heads = collect[head](s, "heads")
	s.heads.belongTo(tables, head.key)
	s.headsByDue = s.heads.indexBy(head.dueness)
	s.pages = collect[page](s, "moves")
	s.pages.belongTo(tables, func(p page) string { return p.Table })
	s.members = collect[member](s, "members")
	s.membersOfTable = s.members.belongTo(tables, func(m member) string { return m.Table })
	// Members follow the seats, which outlast a guest.
	s.membersByGuest = s.members.indexBy(func(m member) string { return m.Guest })
	s.pulse = collect[pulse](s, "pulse")

	s.codes = collect[code](s, "codes")
	s.codesByDigits = s.codes.indexBy(func(c code) string { return c.Digits })

	s.pushKeys = collect[pushKeys](s, "push_keys")
	s.subscriptions = collect[subscription](s, "push_subscriptions")
	s.subscriptionsOfGuest = s.subscriptions.belongTo(guests, func(r subscription) string { return r.Guest })
	s.sightingsOfGuest = collect[sighting](s, "push_sightings").belongTo(guests, func(r sighting) string { return r.Guest })
	s.calls = collect[call](s, "push_calls")
	s.callsOfGuest = s.calls.belongTo(guests, func(c call) string { return c.Guest })

	s.notebooks = collect[notebook](s, "notebooks")
	s.notebooks.belongTo(tables, func(n notebook) string { return n.Table })
	s.notebooks.belongTo(guests, func(n notebook) string { return n.Guest })

	s.designs = collect[design](s, "designs")
	s.designsOfGuest = s.designs.belongTo(guests, func(d design) string { return d.Guest })
	s.designsByShare = s.designs.indexBy(func(d design) string { return d.Share })

	s.rulesets = collect[ruleset](s, "rulesets")
	s.rulesetsOfGuest = s.rulesets.belongTo(guests, func(r ruleset) string { return r.Guest })

	s.results = collect[result](s, "results")
	s.resultsOfGuest = s.results.belongTo(guests, func(r result) string { return r.Guest })
	s.challenges = collect[challenge](s, "challenges")
	s.challenges.belongTo(guests, challenge.key)
	s.challengesByID = s.challenges.indexBy(func(c challenge) string { return c.ID })
	s.leaders = collect[leader](s, "leaders")
	s.leaders.belongTo(guests, leader.key)

	s.logs = collect[paperLog](s, "logs")
	s.logsOfGuest = s.logs.belongTo(guests, func(l paperLog) string { return l.Guest })

	s.classes = collect[class](s, "classes")
	s.classesOfGuest = s.classes.belongTo(guests, func(c class) string { return c.Teacher })
	classes := &s.classes.links
	s.pupils = collect[pupil](s, "class_pupils")
	s.pupilsOfClass = s.pupils.belongTo(classes, func(p pupil) string { return p.Class })
	s.pupilsOfGuest = s.pupils.belongTo(guests, func(p pupil) string { return p.Guest })
	s.pupilsOfGuest.optional = true
	s.rounds = collect[round](s, "class_rounds")
	s.roundsOfClass = s.rounds.belongTo(classes, func(r round) string { return r.Class })

	s.dailySecret = collect[dailySecret](s, "daily_secret")
	s.dailyMazes = collect[dailyMaze](s, "daily_mazes")
	s.dailyTries = collect[dailyTry](s, "daily_tries")
	s.triesOfGuest = s.dailyTries.belongTo(guests, func(t dailyTry) string { return t.Guest })
	s.triesOfDay = s.dailyTries.indexBy(func(t dailyTry) string { return t.Day })

	s.adventurers = collect[adventurer](s, "adventurers")
	s.adventurersOfGuest = s.adventurers.belongTo(guests, func(a adventurer) string { return a.Guest })
	s.attempts = collect[attempt](s, "adventure_attempts")
	s.attempts.belongTo(&s.adventurers.links, func(a attempt) string { return a.Adventurer })
	s.attemptsOfGuest = s.attempts.belongTo(guests, func(a attempt) string { return a.Guest })
}
