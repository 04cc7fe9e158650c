package ledger

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/tollgate/tollgate/ent/ledgerentry"
	"github.com/tollgate/tollgate/internal/money"
	"github.com/tollgate/tollgate/internal/wallet"
)

// Statement is a customer's cash over a period. The opening balance and the movements add up to the closing balance.
type Statement struct {
	Period
	OpeningBalance, ClosingBalance money.Amount
	Movements                      []Movement
}

// Movement is the sum of the period's cash rows of one type.
type Movement struct {
	Type    ledgerentry.Type
	Amount  money.Amount
	Entries int
}

// statementSQL sums the ledger itself, in one snapshot, so a statement is right even while the cache is not.
const statementSQL = `
SELECT customer_id, created_at >= $2 AS in_period, type, sum(amount)::text, count(*)
FROM ledger_entries
WHERE customer_id = ANY ($1) AND created_at < $3 AND amount <> 0 AND ` + wallet.CountsAsCashSQL + `
GROUP BY 1, 2, 3 ORDER BY type`

// Statements returns each customer's statement.
func (s *Service) Statements(ctx context.Context, customerIDs []string, period Period) (map[string]*Statement, error) {
	if err := period.validate(); err != nil {
		return nil, err
	}
	statements := make(map[string]*Statement, len(customerIDs))
	for _, id := range customerIDs {
		statements[id] = &Statement{Period: period}
	}
	rows, err := s.db.Query(ctx, statementSQL, customerIDs, period.From.Start(s.zone), period.To.End(s.zone))
	if err != nil {
		return nil, err
	}
	var (
		customerID string
		inPeriod   bool
		movement   Movement
	)
	_, err = pgx.ForEachRow(rows, []any{&customerID, &inPeriod, &movement.Type, &movement.Amount, &movement.Entries}, func() error {
		statement := statements[customerID]
		statement.ClosingBalance = statement.ClosingBalance.Add(movement.Amount)
		if inPeriod {
			statement.Movements = append(statement.Movements, movement)
		} else {
			statement.OpeningBalance = statement.OpeningBalance.Add(movement.Amount)
		}
		return nil
	})
	return statements, err
}
