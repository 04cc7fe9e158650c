package spending

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tollgate/tollgate/ent"
	"github.com/tollgate/tollgate/ent/blockedpurchase"
	"github.com/tollgate/tollgate/ent/kinds"
	"github.com/tollgate/tollgate/internal/db"
	"github.com/tollgate/tollgate/internal/fault"
	"github.com/tollgate/tollgate/internal/input"
	"github.com/tollgate/tollgate/internal/money"
	"github.com/tollgate/tollgate/internal/telemetry"
	"github.com/tollgate/tollgate/internal/wallet"
)

// Reason says why a purchase was refused.
type Reason = blockedpurchase.Reason

// attempt is a purchase on its way in, through any entry.
type attempt struct {
	channel kinds.Entry
	store   *ent.Store
	// Exactly one of terminalID and userID is set. The ref is unique for it.
	terminalID                    *int
	userID                        *string
	ref, scenario, stall, dinerNo string
	amount                        money.Amount
	// at decides the live grants, the meal, the counts and the log. If it is zero, the wallet's time does.
	at      time.Time
	offline bool
	diner   *ent.Diner
}

// refusal is a purchase that was judged, and not allowed. As an error it rolls the transaction back.
type refusal struct {
	reason   Reason
	message  string
	rule     *ent.SpendingLimit
	balances balances
}

func (r *refusal) Error() string { return r.message }

func (a attempt) validate() error {
	if a.amount.IsNegative() {
		return fault.Invalid("amount", "must not be negative; to give money back, void the purchase")
	}
	return input.Key("ref", a.ref)
}

func ledgerRef(purchaseID int) string {
	return wallet.OwnRefPrefix + "purchase:" + strconv.Itoa(purchaseID)
}

// queueEarlier adds the search for an accepted purchase with the attempt's ref. The id stays 0 if there is none.
func (a attempt) queueEarlier(batch *pgx.Batch, id *int) {
	const earlierSQL = `SELECT coalesce((SELECT id FROM purchases WHERE terminal_id = $1 AND ref = $3), (SELECT id FROM purchases WHERE user_id = $2 AND ref = $3), 0)`
	batch.Queue(earlierSQL, a.terminalID, a.userID, a.ref).QueryRow(func(row pgx.Row) error { return row.Scan(id) })
}

const rulesSQL = `
SELECT to_jsonb(l) || jsonb_build_object('edges', jsonb_build_object('accounts', (SELECT jsonb_agg(a) FROM limit_accounts a WHERE a.limit_id = l.id)))
FROM spending_limits l WHERE store_id = $1 AND deleted_at IS NULL AND scenario = $2 AND enabled ORDER BY id`

// countsSQL reads one month of one diner, however long the history is.
const countsSQL = `
SELECT count(*) FILTER (WHERE day = $5 AND meal = $6), count(*) FILTER (WHERE day = $5), count(*)
FROM purchases WHERE diner_id = $1 AND day >= $2 AND day < $3 AND scenario = $4 AND voided_at IS NULL`

// judged is an attempt under its wallet's lock, with one snapshot of all that decides it.
type judged struct {
	attempt
	slot      slot
	funds     *wallet.Funds
	earlierID int
}

// judge reads afresh, and refuses by status and rules. A replay is not judged, and an offline upload only by status.
func (s *Service) judge(ctx context.Context, tx *db.Tx, w *wallet.Locked, a *attempt) (_ *judged, err error) {
	a.at = cmp.Or(a.at, w.Position().Time())
	j := &judged{attempt: *a}
	if j.slot, err = slotAt(a.store, a.at); err != nil {
		return nil, err
	}
	var rules []*ent.SpendingLimit
	f := facts{dinerNo: a.diner.DinerNo, department: db.ZeroIfNull(a.diner.Department), stall: a.stall, meal: j.slot.meal}
	month, batch := j.slot.day.FirstOfMonth(), db.Probes()
	a.queueEarlier(batch, &j.earlierID)
	j.funds = w.QueueFunds(batch, a.at)
	batch.Queue(rulesSQL, a.store.ID, a.scenario).Query(func(rows pgx.Rows) (err error) {
		rules, err = pgx.CollectRows(rows, pgx.RowTo[*ent.SpendingLimit])
		return err
	})
	batch.Queue(countsSQL, a.diner.ID, month.String(), month.Add(1, 0).String(), a.scenario, j.slot.day.String(), j.slot.meal).
		QueryRow(func(row pgx.Row) error { return row.Scan(&f.inMeal, &f.inDay, &f.inMonth) })
	if err := tx.Send(ctx, batch); err != nil || j.earlierID != 0 {
		return j, err
	}

	for _, rule := range rules {
		if len(rule.Edges.Accounts) == 0 {
			s.log.WarnContext(ctx, "a spending limit names no account, and is taken as cash and subsidy", "limit", rule.ID)
		}
	}
	held := balancesOf(*j.funds)
	f.funded = held.funded()
	if w.RequireActive() != nil {
		return nil, &refusal{reason: blockedpurchase.ReasonCustomerNotActive, message: "This account is suspended or closed.", balances: held}
	}
	if broken := evaluate(rules, f); broken != nil && !a.offline {
		broken.balances = held
		return nil, broken
	}
	return j, nil
}

const insertPurchaseSQL = `
INSERT INTO purchases (store_id, channel, terminal_id, user_id, ref, diner_no, stall, amount, offline, trace_id, purchased_at, created_at,
                       diner_id, customer_id, scenario, meal, day)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, nullif($16, ''), $17) RETURNING id`

// book stores the purchase and pays for it. Unlike metered usage, it needs the money.
func (j *judged) book(ctx context.Context, tx *db.Tx, w *wallet.Locked) error {
	if !j.offline && j.funds.Available().Cmp(j.amount) < 0 {
		return &refusal{reason: blockedpurchase.ReasonInsufficientBalance, message: "The balance is too low.", balances: balancesOf(*j.funds)}
	}
	var id int
	batch := &pgx.Batch{}
	batch.Queue(insertPurchaseSQL, j.store.ID, string(j.channel), j.terminalID, j.userID, j.ref, j.diner.DinerNo, j.stall, j.amount, j.offline,
		telemetry.RequestID(ctx), j.at, w.Position().Time(), j.diner.ID, j.diner.CustomerID, j.scenario, j.slot.meal, j.slot.day.String(),
	).QueryRow(func(row pgx.Row) error { return row.Scan(&id) })
	if err := tx.Send(ctx, batch); err != nil || j.amount.IsZero() {
		return err
	}
	return w.Spend(*j.funds, wallet.Item{Ref: ledgerRef(id), Amount: j.amount, Usage: wallet.Usage{Description: j.store.Name + " · " + j.stall, OccurredAt: &j.at}})
}

// conclude logs a refusal, and fails closed: what is neither judged nor a known fault becomes a retryable error.
func (s *Service) conclude(ctx context.Context, a attempt, err error) (*refusal, error) {
	refused, wasRefused := errors.AsType[*refusal](err)
	outcome := "accepted"
	if wasRefused {
		outcome, err = string(refused.reason), s.logBlock(ctx, a, refused)
	}
	if err == nil {
		s.purchases.WithLabelValues(string(a.channel), outcome).Inc()
		return refused, nil
	}
	if fault.Is(err, fault.Internal) {
		s.log.ErrorContext(ctx, "a purchase could not be judged", "error", err)
		err = fault.New(fault.Unavailable, "the purchase could not be checked just now; send it again, with the same ref")
	}
	return nil, err
}

func (s *Service) logBlock(ctx context.Context, a attempt, r *refusal) error {
	now := s.clock.Now()
	row := s.db.Ent.BlockedPurchase.Create().SetStoreID(a.store.ID).SetChannel(a.channel).SetNillableTerminalID(a.terminalID).SetNillableUserID(a.userID).
		SetRef(a.ref).SetDinerNo(a.dinerNo).SetStall(a.stall).SetAmount(a.amount).SetOffline(a.offline).SetTraceID(telemetry.RequestID(ctx)).
		SetPurchasedAt(cmp.Or(a.at, now)).SetCreatedAt(now).SetReason(r.reason).SetMessage(r.message).
		SetFundedAccounts(r.balances.funded()).SetMaskedBalances(r.balances.masked())
	if a.diner != nil {
		row.SetCustomerID(a.diner.CustomerID).SetDinerNo(a.diner.DinerNo)
	}
	if r.rule != nil {
		row.SetLimitID(r.rule.ID).SetLimitName(r.rule.Name)
	}
	if err := row.Exec(ctx); !db.Violates(err, "tg_block_offline_once") {
		return err
	}
	return nil
}
