package arena

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
)

const recordPrefix = "game-"

// Archive returns a [Contest.Save] that keeps each record in a folder, with the
// cause of each forfeit as a comment, and beside it the programs' logs. It
// refuses a folder that has records already.
func (c Contest) Archive(folder string, word func(error) string) (func(Played) error, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return strings.HasPrefix(e.Name(), recordPrefix) }) {
		return nil, fault.New("arena.records-exist", "this folder has records already; name another, so that none is lost")
	}
	digits := len(strconv.Itoa(c.Games()))
	return func(p Played) error {
		stem := filepath.Join(folder, fmt.Sprintf("%s%0*d", recordPrefix, digits, p.Number))
		record := []byte(p.Record.String())
		for _, f := range p.Forfeits {
			record = fmt.Appendf(record, "# %s: %s\n", p.Record.Players[f.Seat-1], strings.Join(strings.Fields(word(f.Cause)), " "))
		}
		err := os.WriteFile(stem+".txt", record, 0o666)
		for i := range p.Logs {
			if log := p.Logs[i].Bytes(); len(log) > 0 {
				err = errors.Join(err, os.WriteFile(fmt.Sprintf("%s-seat-%d.log", stem, i+1), log, 0o666))
			}
		}
		return err
	}, nil
}
