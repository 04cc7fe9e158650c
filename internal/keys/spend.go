package keys

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/tollgate/tollgate/ent"
	"github.com/tollgate/tollgate/ent/reconciliationgap"
	"github.com/tollgate/tollgate/internal/calendar"
	"github.com/tollgate/tollgate/internal/db"
	"github.com/tollgate/tollgate/internal/money"
	"github.com/tollgate/tollgate/internal/reconcile"
	"github.com/tollgate/tollgate/internal/telemetry"
	"github.com/tollgate/tollgate/internal/wallet"
)

// Meter moves each key's spend with the ledger. It is the wallet's attributor, and one of its participants.
type Meter struct {
	zone    *time.Location
	clock   calendar.Clock
	unknown prometheus.Counter
}

// NewMeter returns a meter that cuts periods in that zone.
func NewMeter(zone *time.Location, clock calendar.Clock, t *telemetry.Telemetry) *Meter {
	return &Meter{zone, clock, t.Counter("charge_unknown_keys_total", "Charges that named an unknown or foreign key, and were booked without it.")}
}

// BeforeCharging drops a key that is not the customer's, and gives a charge with no group its key's.
func (m *Meter) BeforeCharging(batch *pgx.Batch, charges []wallet.Batch) wallet.Attribute {
	type owner struct{ customerID, groupID string }
	owners := map[string]owner{}
	for _, charge := range charges {
		for _, item := range charge.Items {
			if item.KeyID != "" {
				owners[item.KeyID] = owner{}
			}
		}
	}
	if len(owners) > 0 {
		// deleted_at is not a condition, which would offer the planner another index.
		const ownersSQL = `SELECT id, CASE WHEN deleted_at IS NULL THEN customer_id ELSE '' END, coalesce(group_id, '') FROM api_keys WHERE id = ANY ($1::text[])`
		batch.Queue(ownersSQL, slices.Collect(maps.Keys(owners))).Query(func(rows pgx.Rows) error {
			var (
				id    string
				found owner
			)
			_, err := pgx.ForEachRow(rows, []any{&id, &found.customerID, &found.groupID}, func() error {
				owners[id] = found
				return nil
			})
			return err
		})
	}
	return func(customerID string, usage *wallet.Usage) {
		if key := owners[usage.KeyID]; key.customerID == customerID {
			usage.GroupID = cmp.Or(usage.GroupID, key.groupID)
		} else if usage.KeyID != "" {
			usage.KeyID = ""
			m.unknown.Inc()
		}
	}
}

const addSpendSQL = `
INSERT INTO key_spends AS s (customer_id, key_id, day_start, week_start, month_start, day, week, month, total)
SELECT * FROM unnest($1::text[], $2::text[], $3::timestamptz[], $4::timestamptz[], $5::timestamptz[],
                     $6::text[]::numeric[], $7::text[]::numeric[], $8::text[]::numeric[], $9::text[]::numeric[])
ON CONFLICT (customer_id, key_id) DO UPDATE SET
    day_start = excluded.day_start, week_start = excluded.week_start, month_start = excluded.month_start,
    day   = excluded.day   + CASE WHEN s.day_start   = excluded.day_start   THEN s.day   ELSE 0 END,
    week  = excluded.week  + CASE WHEN s.week_start  = excluded.week_start  THEN s.week  ELSE 0 END,
    month = excluded.month + CASE WHEN s.month_start = excluded.month_start THEN s.month ELSE 0 END,
    total = excluded.total + s.total`

// movement is what one transaction adds to one key.
type movement struct {
	customerID, keyID string
	in                periods
	amounts           [4]money.Amount
}

// BeforeCommit adds charges to their keys. A reversal goes back only to the periods that its charge is still in.
func (m *Meter) BeforeCommit(batch *pgx.Batch, changes []wallet.Change) {
	var (
		moved []*movement
		now   periods
	)
	byKey := map[string]*movement{}
	for _, change := range changes {
		at := change.After.Time()
		for _, entry := range change.Entries {
			if entry.KeyID == "" || entry.Amount.IsZero() {
				continue
			}
			if at.Before(now.starts[0]) || !at.Before(now.ends[0]) {
				now = periodsAt(at, m.zone)
			}
			key := byKey[entry.KeyID]
			if key == nil {
				key = &movement{customerID: change.After.CustomerID(), keyID: entry.KeyID, in: now}
				byKey[entry.KeyID], moved = key, append(moved, key)
			}
			for i, start := range now.starts {
				if !cmp.Or(entry.ChargedAt, at).Before(start) {
					key.amounts[i] = key.amounts[i].Sub(entry.Amount)
				}
			}
		}
	}
	if len(moved) == 0 {
		return
	}
	columns := []any{db.Column(moved, func(m *movement) string { return m.customerID }), db.Column(moved, func(m *movement) string { return m.keyID })}
	for i := range len(Periods) - 1 {
		columns = append(columns, db.Column(moved, func(m *movement) time.Time { return m.in.starts[i] }))
	}
	for i := range Periods {
		columns = append(columns, db.Column(moved, func(m *movement) string { return m.amounts[i].String() }))
	}
	batch.Queue(addSpendSQL, columns...)
}

// Spends returns each key's standing in every period.
func (m *Meter) Spends(ctx context.Context, database *db.DB, keys []*ent.APIKey) (map[*ent.APIKey][]Spend, error) {
	rows, err := database.Query(ctx, `SELECT k.place, `+tallyColumns+`
		FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS k(customer_id, key_id, place) LEFT JOIN key_spends s USING (customer_id, key_id)`,
		db.Column(keys, func(k *ent.APIKey) string { return k.CustomerID }), db.Column(keys, func(k *ent.APIKey) string { return k.ID }))
	if err != nil {
		return nil, err
	}
	var (
		place  int
		stored tally
	)
	spends, now := map[*ent.APIKey][]Spend{}, periodsAt(m.clock.Now(), m.zone)
	_, err = pgx.ForEachRow(rows, append([]any{&place}, stored.columns()...), func() error {
		spends[keys[place-1]] = stored.against(keys[place-1].Quotas, now)
		return nil
	})
	return spends, err
}

// Checks prove the stored spends against the ledger. A reversal counts at the time of its charge.
func Checks() []reconcile.Check {
	check := func(kind reconciliationgap.Kind, column, start string) reconcile.Check {
		return reconcile.Check{Kind: kind, SQL: `
			SELECT customer_id, key_id, coalesce(min(s.` + column + `), 0), coalesce(-sum(e.amount) FILTER (WHERE e.charged_at >= ` + start + `), 0)
			FROM (SELECT * FROM key_spends WHERE customer_id = ANY ($1)) s FULL JOIN (
				SELECT customer_id, key_id, amount, CASE WHEN type <> 'reversal' THEN created_at ELSE (
					SELECT created_at FROM ledger_entries c WHERE (c.customer_id, c.ref, c.part, c.type) = (e.customer_id, e.ref, e.part, 'charge')) END AS charged_at
				FROM ledger_entries e WHERE customer_id = ANY ($1) AND key_id IS NOT NULL
			) e USING (customer_id, key_id) GROUP BY 1, 2`}
	}
	return []reconcile.Check{
		check(reconciliationgap.KindKeyDay, "day", "s.day_start"), check(reconciliationgap.KindKeyWeek, "week", "s.week_start"),
		check(reconciliationgap.KindKeyMonth, "month", "s.month_start"), check(reconciliationgap.KindKeyTotal, "total", "'-infinity'"),
	}
}
