package mydata

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
)

const archiveFormat = 1

// packing is the work on one game or one row of an export, which was admitted as a whole.
var packing = ration.Kind{Limit: patience, Lane: ration.Idle}

// index is the archive's index.json.
type index struct {
	Format   int     `json:"format"`
	Exported int64   `json:"exported"`
	Games    []entry `json:"games"`
}

// entry is what a game's file does not say.
type entry struct {
	Table   string       `json:"table"`
	File    string       `json:"file"`
	Status  table.Status `json:"status"`
	Owner   bool         `json:"owner"`
	Seats   []game.Seat  `json:"seats"`
	Updated int64        `json:"updated"`
}

type archive struct{ *zip.Writer }

func (z archive) create(name string) (io.Writer, error) {
	return z.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
}

// pack writes a guest's games and rows as a ZIP archive.
func (a account) pack(ctx context.Context, w io.Writer, guest string) error {
	z := archive{zip.NewWriter(w)}
	games, err := a.packGames(ctx, z, guest)
	if err != nil {
		return err
	}
	if err := a.packRows(ctx, z, guest); err != nil {
		return err
	}
	file, err := z.create("index.json")
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(file)
	encoder.SetIndent("", "  ")
	return errors.Join(encoder.Encode(index{archiveFormat, time.Now().UnixMilli(), games}), z.Close())
}

// packGames gives away no more than the table's page does: a game whose secrets are not out goes as its view.
func (a account) packGames(ctx context.Context, z archive, guest string) ([]entry, error) {
	ids, err := a.db.TableIDsOf(ctx, guest)
	if err != nil {
		return nil, err
	}
	actor, games := table.NewActor(guest, ""), []entry{}
	for _, id := range ids {
		snap, err := a.Tables().Get(ctx, id)
		if errors.Is(err, table.ErrNotFound) || errors.Is(err, table.ErrUnreadable) {
			continue
		} else if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("games/%s-%s-%s.txt", snap.Updated.UTC().Format(time.DateOnly), snap.Game, id)
		file, err := z.create(name)
		if err == nil {
			err = a.Queue().Do(ctx, packing, func(context.Context) error {
				_, err := io.WriteString(file, snap.Text(actor))
				return err
			})
		}
		if err != nil {
			return nil, err
		}
		games = append(games, entry{id, name, snap.Status, snap.OwnedBy(actor), append([]game.Seat{}, snap.Mine(actor)...), snap.Updated.UnixMilli()})
	}
	return games, nil
}

// packRows writes a file for each kind of row, with a row to a line.
func (a account) packRows(ctx context.Context, z archive, guest string) error {
	var current string
	var encoder *json.Encoder
	add := func(kind string, row any) error {
		if kind != current {
			file, err := z.create("data/" + kind + ".jsonl")
			if err != nil {
				return err
			}
			current, encoder = kind, json.NewEncoder(file)
			encoder.SetEscapeHTML(false)
		}
		return a.Queue().Do(ctx, packing, func(context.Context) error { return encoder.Encode(row) })
	}
	for _, export := range a.Exports() {
		rows, err := export.Rows(ctx, guest)
		if err != nil {
			return err
		}
		for _, row := range rows {
			if err := add(export.Kind, row); err != nil {
				return err
			}
		}
	}
	return a.db.EachRowOf(ctx, guest, func(kind string, row store.Row) error { return add(kind, row) })
}
