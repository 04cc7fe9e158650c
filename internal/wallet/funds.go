package wallet

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tollgate/tollgate/ent/grant"
	"github.com/tollgate/tollgate/internal/money"
)

// Funds are what a locked wallet can spend on a purchase that was made at another time than the wallet's.
// They are no position, so nobody can publish them.
type Funds struct{ asOf Position }

// expiredSinceSQL finds the grants that the position has left out.
const expiredSinceSQL = `
SELECT g.id, g.kind, newest.remaining::text, g.effective_at, g.expires_at
FROM grants g, LATERAL (` + NewestRemainderSQL + `) newest
WHERE g.customer_id = $1 AND g.expires_at > $2 AND g.expires_at <= $3 AND newest.remaining > 0`

// QueueFunds adds a read to a batch. The funds are whole once it is sent, and good for one Spend.
func (w *Locked) QueueFunds(batch *pgx.Batch, at time.Time) *Funds {
	funds := &Funds{w.position}
	funds.asOf.at, funds.asOf.holdings = at, slices.Clone(w.position.holdings)
	batch.Queue(expiredSinceSQL, w.position.customerID, at, w.position.at).Query(func(rows pgx.Rows) error {
		var held holding
		_, err := pgx.ForEachRow(rows, []any{&held.grantID, &held.kind, &held.remaining, &held.effectiveAt, &held.expiresAt}, func() error {
			funds.asOf.holdings = append(funds.asOf.holdings, held)
			return nil
		})
		slices.SortFunc(funds.asOf.holdings, spendingOrder)
		return err
	})
	return funds
}

// Available is the wallet's one formula, at the purchase's time.
func (f Funds) Available() money.Amount { return f.asOf.Available() }

// Cash may be negative.
func (f Funds) Cash() money.Amount { return f.asOf.cash }

// Granted is what is left of the grants of that kind that were live.
func (f Funds) Granted(kind grant.Kind) money.Amount {
	f.asOf.holdings = slices.DeleteFunc(slices.Clone(f.asOf.holdings), func(h holding) bool { return h.kind != kind })
	return f.asOf.GrantBalance()
}

// Spend pays for a purchase through the one debit. Its ref must be new, and its amount above 0.
func (w *Locked) Spend(funds Funds, item Item) error {
	if err := w.RequireOpen(); err != nil {
		return err
	}
	w.debit(item, funds.asOf)
	w.finish(spending)
	return nil
}

// Unspend gives a purchase's charge back.
func (w *Locked) Unspend(ctx context.Context, ref, reason string) error {
	_, err := w.reverse(ctx, ref, nil, reason)
	if err == nil {
		w.finish(bookkeeping)
	}
	return err
}
