package calendar_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tollgate/tollgate/internal/calendar"
)

func TestDayStartsAtItsFirstMoment(t *testing.T) {
	for _, c := range []struct{ zone, day, start string }{
		{"Asia/Shanghai", "2026-03-10", "2026-03-09T16:00:00.000000Z"},
		{"America/New_York", "2026-03-09", "2026-03-09T04:00:00.000000Z"},
		{"America/Santiago", "2026-09-06", "2026-09-06T04:00:00.000000Z"}, // Midnight is skipped.
		{"America/Havana", "2026-11-01", "2026-11-01T04:00:00.000000Z"},   // Midnight comes twice.
	} {
		zone, err := time.LoadLocation(c.zone)
		require.NoError(t, err)
		day, err := calendar.ParseDay(c.day)
		require.NoError(t, err)
		start := day.Start(zone)
		assert.Equal(t, c.start, calendar.Format(start), c.zone)
		assert.Equal(t, day.Add(0, -1), calendar.DayOf(start.Add(-time.Nanosecond), zone), c.zone)
	}
}
