package admission

import (
	"context"
	"errors"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tollgate/tollgate/internal/calendar"
	"github.com/tollgate/tollgate/internal/wallet"
)

const (
	// WatermarkKey holds the time up to which the keys are known to be right. It lives in
	// Redis so that it stands still while Redis is away, and is lost when the keys are.
	WatermarkKey = "tollgate:admission:watermark"

	watchInterval = 2 * time.Second
	// commitLag is how long after its wallet's time a write is taken to have committed.
	commitLag = 3 * time.Second
	// maxClockSkew is how far a watermark may lie ahead before it is taken for a wrong clock's.
	maxClockSkew = time.Minute
)

// Watch republishes the customers that time has moved since the watermark: a grant started or
// expired, or a grace window ended. It also republishes those that were written since, in case
// the writer could not reach Redis or died after its commit.
func (r *Refresher) Watch(ctx context.Context) error {
	now := r.keys.clock.Now()
	since, known, err := r.readWatermark(ctx)
	switch {
	case err != nil:
		return err
	case !known || since.After(now.Add(maxClockSkew)):
		r.noteKeysLost()
	case !now.After(since):
		return nil // A replica with a faster clock has been here.
	default:
		byTime := wallet.Span{From: since, To: now}
		byWrite := wallet.Span{From: since.Add(-commitLag), To: now.Add(-commitLag)}
		moved := func(ctx context.Context, afterID string) ([]string, error) {
			return r.wallets.Moved(ctx, byTime, byWrite, afterID, pageSize)
		}
		if err := r.refreshAll(ctx, moved, everyone); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, r.keys.settings.Timeout)
	defer cancel()
	return r.keys.redis.Set(ctx, WatermarkKey, calendar.Format(now), 0).Err()
}

func (r *Refresher) readWatermark(ctx context.Context) (since time.Time, known bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, r.keys.settings.Timeout)
	defer cancel()
	text, err := r.keys.redis.Get(ctx, WatermarkKey).Result()
	if err != nil && !errors.Is(err, redis.Nil) && !redis.HasErrorPrefix(err, "WRONGTYPE") {
		return since, false, err
	}
	since, unreadable := calendar.Parse(text)
	return since, unreadable == nil, nil
}

func (r *Refresher) noteKeysLost() {
	select {
	case r.keysLost <- struct{}{}:
	default:
	}
}

// RestoreLostKeys rewrites every key if the watch found that Redis had lost its data.
// It runs apart from the watch, so that a long restore delays no expiry.
func (r *Refresher) RestoreLostKeys(ctx context.Context) error {
	select {
	case <-r.keysLost:
	default:
		return nil
	}
	err := r.refreshAll(ctx, r.customersWhere(), everyone)
	if err != nil {
		r.noteKeysLost()
	}
	return err
}
