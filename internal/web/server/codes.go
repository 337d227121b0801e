package server

import (
	"errors"
	"net/http"
	"regexp"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

const tableCodeLife = 3 * time.Hour

var (
	codeSpacing = regexp.MustCompile(`[\s\pZ\pP]`)
	codeForm    = regexp.MustCompile(`^\d{9}$`)
)

func (s *Server) codeRoutes() {
	s.API("POST /tables/{id}/code", s.issueCode)
	s.API("GET /codes/{code}", func(w http.ResponseWriter, r *http.Request) error {
		code, err := s.FindCode(r, r.PathValue("code"))
		if err != nil {
			return err
		}
		return WriteJSON(w, http.StatusOK, code)
	})
}

func (s *Server) issueCode(w http.ResponseWriter, r *http.Request) error {
	snap, actor, err := s.Table(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	if !snap.Knows(actor) {
		return table.ErrNoSeat
	}
	code, err := s.cfg.Store.IssueCode(r.Context(), store.TableCode, snap.ID, tableCodeLife)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, code)
}

// FindCode looks up a short code as a person typed it. An address that has
// tried too many wrong ones is refused, whether this one is right or not.
func (s *Server) FindCode(r *http.Request, typed string) (store.Code, error) {
	digits, address := codeSpacing.ReplaceAllString(typed, ""), s.address(r)
	if !codeForm.MatchString(digits) {
		return store.Code{}, Refuse(http.StatusNotFound, fault.New("http.code-form", "a code is nine digits, such as 482 915 307"))
	}
	if !s.limits.with(address, func(c *client) bool { return c.guesses.Tokens() >= 1 }) {
		return store.Code{}, errGuesses
	}
	code, err := s.cfg.Store.FindCode(r.Context(), digits)
	if errors.Is(err, store.ErrNotFound) {
		// A reservation may run into debt, so guesses made all at once are paid for too.
		s.limits.with(address, func(c *client) bool { return c.guesses.Reserve().OK() })
		err = Refuse(http.StatusNotFound, fault.New("http.no-code", "there is no such code, or it has expired"))
	}
	return code, err
}
