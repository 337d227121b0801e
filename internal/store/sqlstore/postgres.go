package sqlstore

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
)

const (
	postgresReaders = 6
	postgresWriters = 3
	// migrationLock is "igroteka" in ASCII.
	migrationLock = 0x6967726f74656b61
)

type postgres struct {
	db       *sql.DB
	patience time.Duration
	// config is for the connections that may rightly hear nothing for long: those that migrate and listen.
	config *pgx.ConnConfig
}

func openPostgres(source string, patience time.Duration) (*Store, error) {
	config, err := sessionConfig(source, patience)
	if err != nil {
		return nil, err
	}
	pooled := impatient(config, patience)
	reader, writer := pool(stdlib.OpenDB(pooled), postgresReaders), pool(stdlib.OpenDB(pooled), postgresWriters)
	return &Store{reader: reader, queries: reader, writer: writer, patience: patience, engine: &postgres{db: writer, patience: patience, config: config}}, nil
}

// migrate lets one node at a time look at the schema. The lock goes with its connection.
func (e *postgres) migrate(ctx context.Context) error {
	conn, err := pgx.ConnectConfig(ctx, e.config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, `SELECT pg_advisory_lock($1)`, int64(migrationLock)); err != nil {
		return err
	}
	db := stdlib.OpenDB(*e.config)
	defer db.Close()
	return migrate(ctx, db, goose.DialectPostgres, strings.NewReplacer())
}

// batch sends each list of statements in one round trip.
func (e *postgres) batch(f func(sender) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), e.patience)
	defer cancel()
	conn, err := e.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(raw any) error {
		return pgx.BeginFunc(ctx, raw.(*stdlib.Conn).Conn(), func(tx pgx.Tx) error {
			return f(func(statements []statement) ([]int64, error) {
				var batch pgx.Batch
				counts := make([]int64, len(statements))
				for i, st := range statements {
					batch.Queue(st.query, st.args...).Exec(func(tag pgconn.CommandTag) error {
						counts[i] = tag.RowsAffected()
						return nil
					})
				}
				return counts, tx.SendBatch(ctx, &batch).Close()
			})
		})
	})
}

func (*postgres) now() string { return `(extract(epoch FROM statement_timestamp()) * 1000)::bigint` }

func (*postgres) skipLocked() string { return " FOR UPDATE SKIP LOCKED" }

func (*postgres) classify(err error) *fault.Error {
	if _, failed := errors.AsType[*pgconn.ConnectError](err); failed {
		return store.ErrUnavailable
	}
	if cause, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch class := cause.Code[:2]; {
		case cause.Code == "53100":
			return store.ErrFull
		case cause.Code == "25006":
			return store.ErrReadOnly
		case cause.Code == "22021":
			return store.ErrText
		case cause.Code == "55P03", class == "40": // a lock timed out; a deadlock
			return store.ErrLocked
		case class == "08", class == "25", class == "53", class == "57", class == "58":
			// The connection, the transaction, resources, a shutdown, the system.
			return store.ErrUnavailable
		default:
			return nil
		}
	}
	_, network := errors.AsType[net.Error](err)
	lost := slices.ContainsFunc([]error{io.EOF, io.ErrUnexpectedEOF, driver.ErrBadConn, sql.ErrConnDone, pgconn.ErrConnClosed},
		func(sign error) bool { return errors.Is(err, sign) })
	if network || lost || pgconn.SafeToRetry(err) {
		return store.ErrUnavailable
	}
	return nil
}
