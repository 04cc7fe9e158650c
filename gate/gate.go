// Package gate tells a gateway whether a customer may be served right now, from one read of Redis.
//
// It fails open: a missing key, an unreadable one and an unreachable Redis all allow, because
// an outage of billing must not become an outage of the product. Usage is still charged in full.
package gate

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/redis/go-redis/v9"
)

// Channel carries an event whenever a customer's state changes.
const Channel = "tollgate:cust:state-changed"

// Key names a customer's state key.
func Key(customerID string) string { return "tollgate:cust:" + customerID + ":state" }

// The reasons for a refusal. Later releases may add others.
const (
	ReasonInsufficientBalance = "insufficient_balance"
	ReasonBanned              = "banned"
	ReasonClosed              = "closed"
)

// DefaultTimeout is how long a Gate waits for Redis unless it is told otherwise.
const DefaultTimeout = 250 * time.Millisecond

// Decision is the answer for one customer.
type Decision struct {
	Allowed bool
	// Reason says why the customer is refused.
	Reason string
	// Err says why the state could not be read. The customer is then allowed, so only log or count it.
	Err error
}

// Decide judges the value of a state key at the reader's time.
func Decide(value []byte, now time.Time) Decision {
	var state struct {
		Blocked     bool   `json:"blocked"`
		BlockReason string `json:"block_reason"`
		GraceUntil  string `json:"grace_until"`
	}
	err := json.Unmarshal(value, &state) // A field of the wrong type does not hide the others.
	if state.Blocked {
		return Decision{Reason: state.BlockReason}
	}
	if graceEnd, malformed := time.Parse(time.RFC3339, state.GraceUntil); malformed == nil && !now.Before(graceEnd) {
		return Decision{Reason: ReasonInsufficientBalance}
	}
	if err != nil {
		return Decision{Allowed: true, Err: fmt.Errorf("gate: read the state: %w", err)}
	}
	return Decision{Allowed: true}
}

// Getter is the part of a go-redis client that a Gate uses. Every kind of client has it.
type Getter interface {
	Get(ctx context.Context, key string) *redis.StringCmd
}

// Gate reads state keys. It is safe for concurrent use once its fields are set.
type Gate struct {
	// Timeout bounds the wait for Redis.
	Timeout time.Duration
	// Now is the clock that ends a grace window.
	Now func() time.Time

	redis Getter
}

// New returns a gate on the Redis that Tollgate publishes to.
func New(client Getter) *Gate { return &Gate{Timeout: DefaultTimeout, Now: time.Now, redis: client} }

// Check decides on one customer, within the time-out.
func (g *Gate) Check(ctx context.Context, customerID string) Decision {
	ctx, cancel := context.WithTimeout(ctx, g.Timeout)
	defer cancel()
	// By default go-redis ignores the context of a command in flight, so the wait is ended here.
	reply := make(chan *redis.StringCmd, 1)
	go func() { reply <- g.redis.Get(ctx, Key(customerID)) }()

	var value []byte
	var err error
	select {
	case command := <-reply:
		value, err = command.Bytes()
	case <-ctx.Done():
		err = ctx.Err()
	}
	switch {
	case errors.Is(err, redis.Nil):
		return Decision{Allowed: true}
	case err != nil:
		return Decision{Allowed: true, Err: fmt.Errorf("gate: ask Redis: %w", err)}
	}
	return Decide(value, g.Now())
}
