package i18n

// Text is a phrase that carries both languages with it, for words that are data and have no message key.
type Text struct{ EN, RU string }

// In returns the phrase in a language.
func (t Text) In(lang Lang) string {
	if lang.russian {
		return t.RU
	}
	return t.EN
}
