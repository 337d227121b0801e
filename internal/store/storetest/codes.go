package storetest

import (
	"regexp"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

func codes(s *suite) {
	issue := func(kind, target string, life time.Duration) store.Code {
		return must(s.IssueCode(s.ctx, kind, target, life))
	}
	code := issue("class", "one", 48*time.Hour)
	s.same("what was issued", code, store.Code{Digits: code.Digits, Kind: "class", Target: "one", Expires: code.Expires})
	s.same("nine digits", regexp.MustCompile(`^\d{9}$`).MatchString(code.Digits), true)
	s.same("its life", time.Until(time.UnixMilli(code.Expires)).Round(time.Hour), 48*time.Hour)
	others := []store.Code{issue("class", "two", time.Hour), issue(store.TableCode, "one", time.Hour)}
	s.same("what is found", must(s.Other.FindCode(s.ctx, code.Digits)), code)
	s.gives("unknown digits", second(s.FindCode(s.ctx, "")), store.ErrNotFound)

	s.same("asked for again", issue("class", "one", -time.Second).Digits, code.Digits)
	s.gives("expired", second(s.FindCode(s.ctx, code.Digits)), store.ErrNotFound)
	s.same("an expired code comes back", issue("class", "one", time.Hour).Digits == code.Digits, false)
	s.gives("replaced", second(s.FindCode(s.ctx, code.Digits)), store.ErrNotFound)
	for _, other := range others {
		s.same("another code", must(s.FindCode(s.ctx, other.Digits)), other)
	}
}
