// Package app wires the services together. The commands and the tests run the same wiring.
package app

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/tollgate/tollgate/graph/model"
	"github.com/tollgate/tollgate/internal/admission"
	"github.com/tollgate/tollgate/internal/calendar"
	"github.com/tollgate/tollgate/internal/config"
	"github.com/tollgate/tollgate/internal/db"
	"github.com/tollgate/tollgate/internal/jobs"
	"github.com/tollgate/tollgate/internal/ledger"
	"github.com/tollgate/tollgate/internal/reconcile"
	"github.com/tollgate/tollgate/internal/staff"
	"github.com/tollgate/tollgate/internal/telemetry"
	"github.com/tollgate/tollgate/internal/tenancy"
	"github.com/tollgate/tollgate/internal/wallet"
	"github.com/tollgate/tollgate/resolvers"
)

// The pools are apart, so that no kind of work can starve another. Charges and jobs size their own.
const (
	requestConnections = 10
	sweepConnections   = 4
)

// App is one replica.
type App struct {
	resolvers.Services
	Telemetry *telemetry.Telemetry
	// Refresher is nil when there is no Redis.
	Refresher *admission.Refresher

	settings        *config.Settings
	jobs            *jobs.Runner
	sweepDB, jobsDB *db.DB
	// closers run in reverse.
	closers []func()
}

// Open builds the services on a migrated database. It starts nothing but what a write needs: see Run.
func Open(ctx context.Context, settings *config.Settings, clock calendar.Clock, t *telemetry.Telemetry) (_ *App, err error) {
	a := &App{Telemetry: t, settings: settings, jobs: jobs.NewRunner(t)}
	a.Clock, a.Settings = clock, model.Deployment{Currency: settings.Currency, TimeZone: settings.Timezone}
	defer func() {
		if err != nil {
			a.Close()
		}
	}()
	if err := a.openWallets(ctx); err != nil {
		return nil, err
	}
	if err := a.openDomains(); err != nil {
		return nil, err
	}
	return a, a.jobs.Open(a.jobsDB)
}

func (a *App) openWallets(ctx context.Context) (err error) {
	pool := func(name string, connections int32) (opened *db.DB) {
		if err == nil {
			if opened, err = db.Open(a.settings.DatabaseURL, name, connections); err == nil {
				a.closers = append(a.closers, opened.Close)
			}
		}
		return opened
	}
	chargeDB := pool("charges", wallet.ChargeConnections)
	a.DB, a.sweepDB, a.jobsDB = pool("requests", requestConnections), pool("sweep", sweepConnections), pool("jobs", jobs.Connections)
	if err != nil {
		return err
	}
	if err := checkDatabase(ctx, a.DB, a.settings.Currency); err != nil {
		return err
	}
	publisher, err := a.openAdmission(ctx)
	if err != nil {
		return err
	}
	a.Wallets = wallet.New(wallet.Options{
		DB: a.DB, ChargeDB: chargeDB, Clock: a.Clock, Policy: a.settings.Policy(), Observer: publisher, Telemetry: a.Telemetry,
	})
	a.closers = append(a.closers, a.Wallets.Close)
	return nil
}

func (a *App) openAdmission(ctx context.Context) (*admission.Publisher, error) {
	if a.settings.RedisURL == "" {
		a.Telemetry.Log.WarnContext(ctx, "TOLLGATE_REDIS_URL is not set, so no state is published; gateways must ask over HTTP")
		return admission.NewPublisher(nil, a.Telemetry), nil
	}
	client, err := admission.Connect(a.settings.RedisURL)
	if err != nil {
		return nil, fmt.Errorf("TOLLGATE_REDIS_URL: %w", err)
	}
	keys := admission.NewKeys(client, a.settings.Admission(), a.Clock, a.Telemetry)
	a.Refresher = admission.NewRefresher(keys, a.sweepDB, a.Telemetry)
	publisher := admission.NewPublisher(keys, a.Telemetry)

	var publishing sync.WaitGroup
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	publishing.Go(func() { publisher.Run(ctx) })
	a.closers = append(a.closers, func() { _ = client.Close() }, publishing.Wait, stop)
	return publisher, nil
}

func (a *App) openDomains() error {
	zone, err := a.settings.Zone()
	if err != nil {
		return err
	}
	a.Ledger = ledger.New(a.DB, zone)
	a.Staff = staff.New(a.DB, a.Clock)
	a.Tenancy = tenancy.New(a.DB, a.Wallets, a.settings.Tiers())
	a.Reconcile = reconcile.New(a.jobsDB, a.jobs, a.Clock, a.Telemetry)
	if a.settings.ReconcileInterval > 0 {
		a.Reconcile.Schedule(a.settings.ReconcileInterval)
	}
	return nil
}

// Run does the background work until ctx ends: the sweep, the watch and the jobs.
func (a *App) Run(ctx context.Context) error {
	work, ctx := errgroup.WithContext(ctx)
	if a.Refresher != nil {
		work.Go(func() error {
			a.Refresher.Run(ctx)
			return nil
		})
	}
	work.Go(func() error { return a.jobs.Run(ctx) })
	return work.Wait()
}

// Close publishes what is still queued, and lets go of the servers.
func (a *App) Close() {
	for _, closer := range slices.Backward(a.closers) {
		closer()
	}
	a.closers = nil
}
