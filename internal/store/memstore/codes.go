package memstore

import (
	"context"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

type code struct {
	Digits  string `json:"code"`
	Kind    string `json:"kind"`
	Target  string `json:"target"`
	Expires int64  `json:"expires"`
}

func (c code) key() string { return keyOf(c.Kind, c.Target) }

func (c code) expired() bool { return c.Expires <= time.Now().UnixMilli() }

// IssueCode implements [store.Codes].
func (s *Store) IssueCode(ctx context.Context, kind, target string, life time.Duration) (store.Code, error) {
	issued := code{Kind: kind, Target: target, Expires: time.Now().Add(life).UnixMilli()}
	err := s.write(ctx, func(b *batch) error {
		for key, c := range s.codes.rows {
			if c.expired() {
				s.codes.delete(b, key)
			} else if key == issued.key() {
				issued.Digits = c.Digits
			}
		}
		for issued.Digits == "" {
			if digits := store.NewDigits(); s.codesByDigits.count(digits) == 0 {
				issued.Digits = digits
			}
		}
		s.codes.put(b, issued)
		return nil
	})
	return store.Code(issued), err
}

// FindCode implements [store.Codes].
func (s *Store) FindCode(ctx context.Context, digits string) (store.Code, error) {
	return read(ctx, s, func() (store.Code, error) {
		c, err := s.codesByDigits.get(digits)
		if err != nil || c.expired() {
			return store.Code{}, store.ErrNotFound
		}
		return store.Code(c), nil
	})
}
