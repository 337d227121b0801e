package i18n

import goi18n "github.com/nicksnyder/go-i18n/v2/i18n"

// Messages returns all that the language knows, by key.
func (l Lang) Messages() map[string]*goi18n.Message { return l.catalogue().messages }
