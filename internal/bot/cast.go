package bot

import (
	"slices"

	"github.com/igroteka/igroteka/internal/i18n"
)

// Character is who a bot is to the people at its table.
type Character i18n.Text

// cast has a family for each level, which shares the portrait in web/art/faces.svg.
// Each is large enough for a full table. Stored tables hold the English names, so those must stay.
var cast = map[Level][]Character{
	Gentle: {
		{"Mouse", "Мышка"}, {"Crumb", "Крошка"}, {"Squeak", "Пик"}, {"Button", "Пуговка"},
		{"Rustle", "Шуршик"}, {"Bead", "Бусинка"}, {"Burrow", "Норушка"}, {"Poppy", "Маковка"},
	},
	Easy: {
		{"Hare", "Зайка"}, {"Fluff", "Пушок"}, {"Dash", "Шустрик"}, {"Clover", "Клевер"},
		{"Snowball", "Снежок"}, {"Carrot", "Морковка"}, {"Floppy", "Ушастик"}, {"Hopper", "Попрыгун"},
	},
	Normal: {
		{"Hedgehog", "Ёжик"}, {"Prickle", "Колючка"}, {"Puff", "Пых"}, {"Acorn", "Жёлудь"},
		{"Bramble", "Ежевика"}, {"Burr", "Репейник"}, {"Pinecone", "Шишка"}, {"Needle", "Иголка"},
	},
	Strong: {
		{"Owl", "Сова"}, {"Hoot", "Филин"}, {"Dozy", "Сплюшка"}, {"Dusk", "Сумрак"},
		{"Feather", "Пёрышко"}, {"Moon", "Луна"}, {"Tawny", "Неясыть"}, {"Midnight", "Полночь"},
	},
}

// Head returns the character whom a player meets first at the level.
func (l Level) Head() Character { return l.Character(func(string) bool { return false }) }

// Character returns the first of the level's family of whose names none is taken, or else the last.
func (l Level) Character(taken func(name string) bool) (c Character) {
	for _, c = range cast[l] {
		if !slices.ContainsFunc(c.Names(), taken) {
			break
		}
	}
	return c
}

// Called finds the member of the level's family whom records call by a name.
func (l Level) Called(name string) (Character, bool) {
	for _, c := range cast[l] {
		if c.EN == name {
			return c, true
		}
	}
	return Character{}, false
}

// Title says in words what a bot of the level is, such as "gentle bot".
func (l Level) Title(lang i18n.Lang) string {
	return lang.T("level.bot", "Level", lang.T("level."+string(l)))
}

// String returns the name that records and stored tables hold.
func (c Character) String() string { return c.EN }

// Name returns the name for a reader.
func (c Character) Name(lang i18n.Lang) string { return i18n.Text(c).In(lang) }

// Names lists the names in all languages.
func (c Character) Names() []string { return []string{c.EN, c.RU} }
