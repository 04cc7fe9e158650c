package orders

import (
	"cmp"
	"context"
	"time"

	"github.com/riverqueue/river"

	"github.com/tollgate/tollgate/ent"
	"github.com/tollgate/tollgate/ent/order"
	"github.com/tollgate/tollgate/ent/straypayment"
	"github.com/tollgate/tollgate/internal/audit"
	"github.com/tollgate/tollgate/internal/auth"
	"github.com/tollgate/tollgate/internal/channels"
	"github.com/tollgate/tollgate/internal/db"
	"github.com/tollgate/tollgate/internal/fault"
	"github.com/tollgate/tollgate/internal/jobs"
	"github.com/tollgate/tollgate/internal/page"
	"github.com/tollgate/tollgate/internal/payment"
	"github.com/tollgate/tollgate/internal/wallet"
)

// patience is how long a channel may leave an order or a refund undecided before a person is told.
const patience = 24 * time.Hour

// nextQuery asks often in the first hour after something began, and then hourly.
func nextQuery(began, now time.Time) time.Time {
	switch age := now.Sub(began); {
	case age < 5*time.Minute:
		return now.Add(15 * time.Second)
	case age < time.Hour:
		return now.Add(time.Minute)
	}
	return now.Add(time.Hour)
}

type queryArgs struct {
	Number string `json:"number"`
}

func (queryArgs) Kind() string { return "order_query" }

// queryAtOnce starts a query in the background. If that one fails, the rounds go on asking.
func (s *Service) queryAtOnce(ctx context.Context, o *ent.Order) error {
	return s.db.InTx(ctx, func(tx *db.Tx) error {
		if err := tx.Ent.Order.Update().Where(order.ID(o.ID), order.PaidAtIsNil()).SetNextQueryAt(s.clock.Now()).Exec(ctx); err != nil {
			return err
		}
		once := river.UniqueOpts{ByArgs: true, ByPeriod: roundInterval}
		return s.jobs.Enqueue(ctx, tx, queryArgs{o.Number}, &river.InsertOpts{MaxAttempts: 1, UniqueOpts: once})
	})
}

func (s *Service) queryOnRequest(ctx context.Context, args queryArgs) error {
	o, err := s.find(ctx, args.Number)
	if err != nil {
		return err
	}
	return s.query(ctx, o)
}

// QueryDue asks the channels about the orders whose turn has come.
func (s *Service) QueryDue(ctx context.Context) error {
	due := func(next page.Filter) ([]int, error) {
		return s.background.Ent.Order.Query().Where(order.NextQueryAtLTE(s.clock.Now()), next).IDs(ctx)
	}
	return jobs.Each(ctx, due, func(ctx context.Context, id int) error {
		o, err := s.background.Ent.Order.Get(ctx, id)
		if err != nil {
			return err
		}
		return s.query(ctx, o)
	})
}

// ForceQuery asks about one order now, for an operator.
func (s *Service) ForceQuery(ctx context.Context, by auth.Caller, number string) (*ent.Order, error) {
	o, err := s.find(ctx, number)
	if err != nil {
		return nil, err
	}
	if !hasGateway(o) {
		return nil, fault.New(fault.Conflict, "this order has no channel to ask")
	}
	if err := s.db.InTx(ctx, func(tx *db.Tx) error {
		return audit.Record(ctx, tx, by, s.clock.Now(), entryOn(o, "order.query", "", nil))
	}); err != nil {
		return nil, err
	}
	if err := s.query(ctx, o); err != nil {
		return nil, err
	}
	return s.find(ctx, number)
}

// query works from a snapshot, and holds no lock while the channel thinks.
func (s *Service) query(ctx context.Context, o *ent.Order) error {
	if o.PaidAt != nil {
		return nil
	}
	now := s.clock.Now()
	firstQuery := *cmp.Or(o.FirstQueryAt, &now)
	// Conditional on the status, or this could put off the query that an expiry has just asked for.
	err := s.background.Ent.Order.Update().Where(order.ID(o.ID), order.StatusEQ(o.Status), order.NextQueryAtNotNil()).
		SetFirstQueryAt(firstQuery).SetNextQueryAt(nextQuery(o.CreatedAt, now)).Exec(ctx)
	if err != nil {
		return err
	}

	unpayable := o.Status != order.StatusPending && s.closeAtChannel(ctx, o) == nil
	report, err := call(ctx, s, o, func(ctx context.Context, g payment.Gateway) (payment.Report, error) { return g.Query(ctx, tradeOf(o)) })
	if err == nil && report.State != payment.Unpaid {
		return s.conclude(ctx, o, report)
	}
	overdue := now.Sub(firstQuery) >= patience
	if overdue && err == nil && unpayable {
		return s.stopQuerying(ctx, o, nil)
	}
	if overdue {
		if err := s.stopQuerying(ctx, o, &finding{straypayment.CauseUndecided, arrival{by: system, amount: o.Amount, currency: s.channels.Currency}}); err != nil {
			return err
		}
	}
	if err != nil {
		return fault.New(fault.Conflict, "the channel gave no answer: %s", channels.Explain(err))
	}
	return nil
}

// conclude acts on a channel's final word.
func (s *Service) conclude(ctx context.Context, o *ent.Order, report payment.Report) error {
	paid := arrivalOf(report, fromQuery)
	switch report.State {
	case payment.Paid:
		_, err := s.credit(ctx, o, paid)
		if cause, refused := strayCauses[fault.From(err).Code]; refused {
			return s.stopQuerying(ctx, o, &finding{cause, paid})
		}
		return err
	case payment.Refunded:
		return s.stopQuerying(ctx, o, &finding{straypayment.CauseRefundedAtChannel, paid})
	default:
		return s.stopQuerying(ctx, o, nil)
	}
}

// stopQuerying closes an order that will not be credited, and lists what was found in the same transaction.
func (s *Service) stopQuerying(ctx context.Context, snapshot *ent.Order, found *finding) error {
	var listed *ent.StrayPayment
	err := s.locked(ctx, snapshot.CustomerID, snapshot.Number, func(tx *db.Tx, w *wallet.Locked, o *ent.Order) (err error) {
		if o.PaidAt != nil {
			return nil
		}
		now, reason := w.Position().Time(), order.CloseReasonChannel
		if !now.Before(o.ExpiresAt) {
			reason = order.CloseReasonTimeout
		}
		if _, err := s.close(ctx, tx.Ent, reason, order.ID(o.ID)); err != nil {
			return err
		}
		if err := tx.Ent.Order.UpdateOneID(o.ID).ClearNextQueryAt().Exec(ctx); err != nil {
			return err
		}
		listed, err = listFinding(ctx, tx, o, found, now)
		return err
	})
	if err == nil && listed != nil {
		s.alertStray(ctx, "order", listed.OrderNumber, "cause", listed.Cause, "amount", listed.Amount)
	}
	return err
}
