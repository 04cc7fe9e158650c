// Package migrations holds the database schema as numbered SQL files, and applies them.
// A released file is never edited: a change is a new file.
package migrations

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"log/slog"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/rivermigrate"
)

//go:embed *.sql
var files embed.FS

const (
	lockRetrySeconds = 1
	lockRetries      = 600
)

// Up applies the pending migrations. Replicas that start together take turns under a lock.
// The pool must allow two connections.
func Up(ctx context.Context, pool *sql.DB) error {
	provider, err := newProvider(pool)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	return nil
}

// Pending reports whether the database lacks a migration of this release.
func Pending(ctx context.Context, pool *sql.DB) (bool, error) {
	provider, err := newProvider(pool)
	if err != nil {
		return false, err
	}
	return provider.HasPending(ctx)
}

func newProvider(pool *sql.DB) (*goose.Provider, error) {
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(lockRetrySeconds, lockRetries))
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectPostgres, pool, files,
		goose.WithSessionLocker(locker),
		goose.WithDisableGlobalRegistry(true),
		goose.WithGoMigrations(jobTables(3, 8)),
	)
}

// jobTables is our migration of that number. It takes River's tables to a pinned version
// of theirs, so that a newer library changes no database until a migration says so.
func jobTables(number int64, riverVersion int) *goose.Migration {
	up := func(ctx context.Context, pool *sql.DB) error {
		migrator, err := rivermigrate.New(riverdatabasesql.New(pool), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
		if err != nil {
			return err
		}
		_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, &rivermigrate.MigrateOpts{TargetVersion: riverVersion})
		return err
	}
	return goose.NewGoMigration(number, &goose.GoFunc{RunDB: up}, nil)
}
