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
	// restoredKey says "yes" once every key has been written since Redis was last empty.
	restoredKey = "tollgate:admission:restored"

	watchInterval = 2 * time.Second
	// commitLag is how long after its wallet's time a write is taken to have committed.
	commitLag = 3 * time.Second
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
	case !known || since.After(now.Add(wallet.MaxClockSkew)):
		if err := r.ask(ctx, "DEL", restoredKey).Err(); err != nil {
			return err
		}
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
	return r.ask(ctx, "SET", WatermarkKey, calendar.Format(now)).Err()
}

func (r *Refresher) readWatermark(ctx context.Context) (since time.Time, known bool, err error) {
	text, err := r.readNote(ctx, WatermarkKey)
	since, unreadable := calendar.Parse(text)
	return since, unreadable == nil, err
}

// RestoreLostKeys rewrites every key if Redis has lost its data. It runs apart from the watch, so that
// a long restore delays no expiry. If its replica dies halfway, the note still tells the others.
func (r *Refresher) RestoreLostKeys(ctx context.Context) error {
	if restored, err := r.readNote(ctx, restoredKey); restored == "yes" || err != nil {
		return err
	}
	if err := r.ask(ctx, "SET", restoredKey, "begun").Err(); err != nil {
		return err
	}
	if err := r.refreshAll(ctx, r.customersWhere(), everyone); err != nil {
		return err
	}
	// XX leaves the note absent if Redis was emptied again meanwhile.
	if err := r.ask(ctx, "SET", restoredKey, "yes", "XX").Err(); !errors.Is(err, redis.Nil) {
		return err
	}
	return nil
}

// readNote returns "" for a key that is absent or holds no string.
func (r *Refresher) readNote(ctx context.Context, key string) (string, error) {
	text, err := r.ask(ctx, "GET", key).Text()
	if errors.Is(err, redis.Nil) || redis.HasErrorPrefix(err, "WRONGTYPE") {
		return "", nil
	}
	return text, err
}

func (r *Refresher) ask(ctx context.Context, command ...any) *redis.Cmd {
	ctx, cancel := context.WithTimeout(ctx, r.keys.settings.Timeout)
	defer cancel()
	return r.keys.redis.Do(ctx, command...)
}
