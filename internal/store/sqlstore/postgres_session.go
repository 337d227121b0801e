package sqlstore

import (
	"cmp"
	"context"
	"net"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const idleSetting = "idle_in_transaction_session_timeout"

// A commit must wait for the disk. Every level but "off" does, and a stricter one is the operator's to choose.
// A node that freezes inside a transaction must not keep its tables locked.
const setUpSession = `SELECT
	set_config('synchronous_commit', coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'on'), false),
	set_config('` + idleSetting + `', $1, false)`

// sessionConfig reads a URL. The settings are made by a statement, because poolers refuse them as startup parameters.
func sessionConfig(source string, patience time.Duration) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(source)
	if err != nil {
		return nil, err
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, patience)
	params := config.RuntimeParams
	params["application_name"] = cmp.Or(params["application_name"], "igroteka")
	idle := cmp.Or(params[idleSetting], "10s")
	delete(params, idleSetting)
	config.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		return conn.ExecParams(ctx, setUpSession, [][]byte{[]byte(idle)}, nil, nil, nil).Read().Err
	}
	return config, nil
}

// impatient returns a configuration whose connections are cut when the server keeps them waiting. That bounds
// each step of a transaction or of a backup, where one deadline for the whole would not do.
func impatient(config *pgx.ConnConfig, patience time.Duration) pgx.ConnConfig {
	watched := *config.Copy()
	watched.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := config.DialFunc(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return impatientConn{conn, patience}, nil
	}
	return watched
}

// impatientConn uses timers, because the connection's deadlines are the driver's way to cancel.
type impatientConn struct {
	net.Conn
	patience time.Duration
}

func (c impatientConn) Read(p []byte) (int, error) {
	defer time.AfterFunc(c.patience, c.cut).Stop()
	return c.Conn.Read(p)
}

func (c impatientConn) Write(p []byte) (int, error) {
	defer time.AfterFunc(c.patience, c.cut).Stop()
	return c.Conn.Write(p)
}

func (c impatientConn) cut() { _ = c.Close() } // whoever waits gets the error
