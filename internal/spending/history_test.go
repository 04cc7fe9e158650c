package spending_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tollgate/tollgate/internal/apptest"
	"github.com/tollgate/tollgate/internal/apptest/canteen"
	"github.com/tollgate/tollgate/internal/config"
)

// BenchmarkPurchaseHistory has 200 diners buy after three meals a day for 100 days, and for 1,000.
// Its statements are first run while the tables are small. Give it a count, such as -benchtime=2000x, so that both sizes add the same.
func BenchmarkPurchaseHistory(b *testing.B) {
	const diners, mealsPerDay = 200, 3
	for _, days := range []int{100, 1000} {
		c := canteen.Open(apptest.New(b, func(s *config.Settings) { s.RedisURL = "" }))
		enrol(c, hire(c, diners)...).OK()
		issue(c, Map{"amount": "1000000"}).OK()
		c.Rule(Map{"allowedMeals": []string{"lunch"}, "maxPurchasesPerMeal": 1e6, "maxPurchasesPerDay": 1e6, "maxPurchasesPerMonth": 1e6})
		till, served := c.Till("noodles"), 0
		buy := func(t testing.TB) {
			served++
			require.Equal(t, "accepted", till.Buy(fmt.Sprintf("%04d", served%diners), "1"))
		}
		for range 20 {
			buy(b)
		}
		c.SQL(fmt.Sprintf(`
			INSERT INTO purchases (store_id, channel, terminal_id, ref, diner_no, stall, amount, offline, trace_id, purchased_at, created_at, diner_id, customer_id, scenario, day)
			SELECT store_id, 'consume_api', %s, gen_random_uuid(), diner_no, 'noodles', 1, false, '', day, day, id, customer_id, 'dining', to_char(day, 'YYYY-MM-DD')
			FROM generate_series(date '2026-03-09' - %d, '2026-03-09', '1 day') day, generate_series(1, %d), diners ORDER BY day`, till.ID, days-1, mealsPerDay), `
			INSERT INTO ledger_entries (customer_id, created_at, type, amount, cash_balance_after, ref)
			SELECT customer_id, created_at, 'charge', -amount, 0, ref FROM purchases WHERE day < '2026-03-10'`, "VACUUM")
		b.Run(fmt.Sprint("purchases=", diners*mealsPerDay*days), func(b *testing.B) {
			for b.Loop() {
				buy(b)
			}
		})
	}
}
