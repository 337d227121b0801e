package device

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store/memstore"
	"github.com/igroteka/igroteka/internal/web/offline"
	"github.com/igroteka/igroteka/internal/web/server"
)

var (
	errNotBackup = fault.New("backup.foreign", "this file is not a backup of Igroteka; nothing was changed")
	errDamaged   = fault.New("backup.damaged", "this backup is damaged, or was not copied whole; nothing was changed")
	errTooLarge  = server.Refuse(http.StatusRequestEntityTooLarge, fault.New("backup.large", "a backup may hold at most %d MB; nothing was changed", offline.MaxBackup>>20))
)

// backupMark tells a backup from any other JSON.
const backupMark = "igroteka backup"

// backup is the JSON of a backup file. The file is gzipped, so a checksum covers every byte.
type backup struct {
	Kind  string  `json:"kind"`
	Saved int64   `json:"saved"`
	Disk  Entries `json:"disk"`
	// Prefs is what the pages keep by themselves: small choices, and drafts.
	Prefs map[string]string `json:"prefs"`
}

// contents is what a person needs to know of a backup before it takes the place of their games.
type contents struct {
	// Games counts those on paper too.
	Games    int `json:"games"`
	Designs  int `json:"designs"`
	Rulesets int `json:"rulesets"`
}

func (e Entries) contents() contents {
	rows := func(collection string) int { return len(e.under(rowPrefix + collection + "/")) }
	return contents{Games: rows("tables") + rows("logs"), Designs: rows("designs"), Rulesets: rows("rulesets")}
}

// backupRoute has the routes that work on the disk itself, below the site. No other site's form can send a PUT.
func (d *Device) backupRoute(route string) server.Handler {
	switch route {
	case "PUT /backup/save":
		return d.saveBackup
	case "PUT /backup/check":
		return d.checkBackup
	case "PUT /backup/restore":
		return d.restoreBackup
	default:
		return nil
	}
}

// saveBackup takes the pages' prefs, and answers with the file.
func (d *Device) saveBackup(w http.ResponseWriter, r *http.Request) (err error) {
	b := backup{Kind: backupMark, Saved: time.Now().UnixMilli()}
	if err := json.NewDecoder(r.Body).Decode(&b.Prefs); err != nil {
		return server.ErrJSON(err)
	}
	if b.Disk, err = d.read(); err != nil {
		return err
	}
	text, err := json.Marshal(b)
	if err != nil {
		return err
	} else if len(text) > offline.MaxBackup {
		return errTooLarge
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	file := gzip.NewWriter(w)
	_, err = file.Write(text)
	return errors.Join(err, file.Close())
}

// checkBackup tells what restoring a file would bring, and what it would take away.
func (d *Device) checkBackup(w http.ResponseWriter, r *http.Request) error {
	b, err := readBackup(r.Body)
	if err != nil {
		return err
	}
	here, err := d.read()
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, map[string]any{"saved": b.Saved, "there": b.Disk.contents(), "here": here.contents()})
}

// restoreBackup puts a file in the place of all that is here, and answers with its prefs.
func (d *Device) restoreBackup(w http.ResponseWriter, r *http.Request) error {
	b, err := readBackup(r.Body)
	if err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.stop()
	if err := cmp.Or(d.cfg.Disk.Replace(b.Disk), d.start(d.read())); err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, b.Prefs)
}

func readBackup(file io.Reader) (b backup, err error) {
	packed, err := gzip.NewReader(file)
	if err != nil {
		return b, errNotBackup
	}
	text, err := io.ReadAll(io.LimitReader(packed, offline.MaxBackup+1))
	switch {
	case err != nil:
		return b, errDamaged
	case !bytes.HasPrefix(text, []byte(`{"kind":"`+backupMark+`"`)):
		return b, errNotBackup
	case len(text) > offline.MaxBackup:
		return b, errTooLarge
	}
	if json.Unmarshal(text, &b) != nil {
		return b, errDamaged
	}
	if err := b.Disk.checkFormat(); errors.Is(err, errNewer) {
		return b, err
	} else if _, damage := memstore.Open(b.Disk.under(rowPrefix), nil); err != nil || damage != nil {
		return b, errDamaged
	}
	return b, nil
}
