package keys

import (
	"strings"
	"time"

	"github.com/tollgate/tollgate/ent/kinds"
	"github.com/tollgate/tollgate/internal/calendar"
	"github.com/tollgate/tollgate/internal/db"
	"github.com/tollgate/tollgate/internal/fault"
	"github.com/tollgate/tollgate/internal/money"
)

// Period is what a quota is for.
type Period string

// Periods are in the order of every array of four in this package.
var Periods = [4]Period{"DAY", "WEEK", "MONTH", "TOTAL"}

var maxQuota = money.MustParse("1000000000")

func listed(q kinds.Quotas) [4]*money.Amount {
	return [4]*money.Amount{q.Day, q.Week, q.Month, q.Total}
}

func checkQuotas(quotas kinds.Quotas) error {
	for i, quota := range listed(quotas) {
		if quota != nil && (quota.IsNegative() || quota.Cmp(maxQuota) > 0) {
			return fault.Invalid("quotas."+strings.ToLower(string(Periods[i])), "must be from 0 to %s", maxQuota.Decimal())
		}
	}
	return nil
}

// periods are the day, the week and the month around a moment. The total has no bounds.
type periods struct{ starts, ends [4]time.Time }

func periodsAt(t time.Time, zone *time.Location) (p periods) {
	day := calendar.DayOf(t, zone)
	week, month := day.Monday(), day.FirstOfMonth()
	p.starts = [4]time.Time{day.Start(zone), week.Start(zone), month.Start(zone)}
	p.ends = [4]time.Time{day.End(zone), week.Add(0, 7).Start(zone), month.Add(1, 0).Start(zone)}
	return p
}

// tally is a key's stored spend, in the periods of its last charge. No job resets it: an old period reads as 0.
type tally struct {
	starts [3]*time.Time
	spent  [4]money.Amount
}

const tallyColumns = `s.day_start, s.week_start, s.month_start, s.day::text, s.week::text, s.month::text, s.total::text`

func (t *tally) columns() []any {
	return []any{&t.starts[0], &t.starts[1], &t.starts[2], &t.spent[0], &t.spent[1], &t.spent[2], &t.spent[3]}
}

// Spend is a key's standing in the current period of one kind.
type Spend struct {
	Period   Period
	Spent    money.Amount
	Quota    *money.Amount
	UsedUp   bool
	ResetsAt *time.Time
}

func (t tally) against(quotas kinds.Quotas, now periods) []Spend {
	spends := make([]Spend, len(Periods))
	for i, quota := range listed(quotas) {
		spend := Spend{Period: Periods[i], Spent: t.spent[i], Quota: quota}
		if i < len(t.starts) {
			if spend.ResetsAt = &now.ends[i]; db.ZeroIfNull(t.starts[i]).Before(now.starts[i]) {
				spend.Spent = money.Amount{}
			}
		}
		spend.UsedUp = quota != nil && spend.Spent.Cmp(*quota) >= 0
		spends[i] = spend
	}
	return spends
}
